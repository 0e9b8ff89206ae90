//! Reading a program's output as it comes, in bounded memory.

use std::io::{self, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

#[derive(Default)]
struct Captured {
    bytes: Vec<u8>,
    total: usize,
}

/// The last bytes of a stream, and their count.
pub(super) struct Capture(Arc<Mutex<Captured>>);

impl Capture {
    /// Keeps at least the last `keep` bytes. `open` is dropped when the stream ends.
    ///
    /// The thread is never joined: a process that escaped could hold the pipe open for ever.
    pub fn start(
        mut stream: impl Read + Send + 'static,
        keep: usize,
        open: Sender<()>,
    ) -> io::Result<Self> {
        let shared = Arc::default();
        let capture = Self(Arc::clone(&shared));
        thread::Builder::new().spawn(move || {
            let (_open, mut buffer) = (open, [0; 16 * 1024]);
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                let mut captured = capture.lock();
                captured.total += count;
                captured.bytes.extend_from_slice(&buffer[..count]);
                if captured.bytes.len() > 2 * keep {
                    let surplus = captured.bytes.len() - keep;
                    captured.bytes.drain(..surplus);
                }
            }
        })?;
        Ok(Self(shared))
    }

    fn lock(&self) -> MutexGuard<'_, Captured> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn total(&self) -> usize {
        self.lock().total
    }

    /// The last `most` bytes, as text.
    pub fn last(&self, most: usize) -> String {
        let bytes = &self.lock().bytes;
        String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(most)..]).into_owned()
    }
}
