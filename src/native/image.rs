//! The header of a Windows executable, which fixes the size of its stack.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Offsets from the PE signature, whose own offset is at `SIGNATURE_AT`.
const SIGNATURE_AT: u64 = 0x3c;
const MAGIC: u64 = 24;
const STACK_RESERVE: u64 = MAGIC + 72;

const MAGIC_OF_32_BITS: u16 = 0x10b;

pub(super) struct Image {
    pub is_32_bit: bool,
    pub stack_bytes: u32,
    signature_at: u64,
}

impl Image {
    /// `None` for any other kind of file.
    pub fn read(path: &Path) -> Option<Self> {
        let mut file = File::open(path).ok()?;
        let mut word = |at| {
            let mut bytes = [0; 4];
            file.seek(SeekFrom::Start(at)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
            Some(u32::from_le_bytes(bytes))
        };
        let signature_at = word(SIGNATURE_AT)?.into();
        word(signature_at).filter(|word| word.to_le_bytes() == *b"PE\0\0")?;
        let is_32_bit = word(signature_at + MAGIC)? as u16 == MAGIC_OF_32_BITS;
        Some(Self { is_32_bit, stack_bytes: word(signature_at + STACK_RESERVE)?, signature_at })
    }

    /// Any other kind of file is left alone.
    pub fn set_stack(path: &Path, bytes: u32) -> io::Result<()> {
        let Some(image) = Self::read(path) else { return Ok(()) };
        let mut file = File::options().write(true).open(path)?;
        file.seek(SeekFrom::Start(image.signature_at + STACK_RESERVE))?;
        file.write_all(&bytes.to_le_bytes())
    }
}
