//! Headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Scratch, installed};

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<String>,
    calls: u64,
    _profile: Scratch,
}

impl Browser {
    pub fn open(page: &Path) -> Option<Self> {
        let chromium = installed(&["google-chrome", "chromium", "chromium-browser"])?;
        let profile = Scratch::new();
        let is_root = profile.root().metadata().unwrap().uid() == 0;
        // The protocol runs on descriptors 3 and 4.
        let mut process = Command::new("sh")
            .args(["-c", r#"exec "$@" 3<&0 4>&1 >/dev/null 2>&1"#, "sh"])
            .arg(chromium)
            .args([
                "--headless",
                "--remote-debugging-pipe",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
            ])
            .args([
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
            ])
            .arg("--host-resolver-rules=MAP * ~NOTFOUND")
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.root().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: None, calls: 0, _profile: profile };

        let target =
            browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let session =
            browser.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        browser.session = session["sessionId"].as_str().map(String::from);
        for domain in ["Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.resize(1100);
        browser.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        browser.wait_for("location.protocol == 'file:' && document.readyState == 'complete'");
        Some(browser)
    }

    /// Fails on any error that the page reports meanwhile, and on any request for a resource.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        write!(self.process.stdin.as_ref().unwrap(), "{request}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            let mut message: Value =
                serde_json::from_slice(bytes.strip_suffix(b"\0").expect("Chromium ended")).unwrap();
            match message["method"].as_str() {
                Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded") => {
                    panic!("{message}")
                }
                Some("Network.requestWillBeSent")
                    if message["params"]["request"]["url"] != "data:," =>
                {
                    assert_eq!(message["params"]["type"], "Document", "{message}");
                }
                _ if message["id"] == self.calls => {
                    assert!(message["error"].is_null(), "{message}");
                    return message["result"].take();
                }
                _ => {}
            }
        }
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let mut reply =
            self.call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}));
        assert!(reply["exceptionDetails"].is_null(), "{reply}");
        reply["result"]["value"].take()
    }

    pub fn wait_for(&mut self, condition: &str) {
        for _ in 0..1200 {
            if self.eval(condition) == true {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(25));
        }
        panic!("never true: {condition}");
    }

    /// The text of everything that matches, with `|` in between.
    pub fn text(&mut self, selector: &str) -> String {
        let texts = self.eval(&format!(
            "[...document.querySelectorAll({selector:?})].map(e => e.textContent).join('|')"
        ));
        texts.as_str().unwrap().to_owned()
    }

    pub fn point_at(&mut self, selector: &str) {
        self.mouse(selector, &["mouseMoved"]);
    }

    pub fn click(&mut self, selector: &str) {
        self.mouse(selector, &["mousePressed", "mouseReleased"]);
    }

    fn mouse(&mut self, selector: &str, events: &[&str]) {
        let centre = self.eval(&format!(
            "{{ const target = document.querySelector({selector:?}); target.scrollIntoView({{block: 'center'}});
                const box = target.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }}"
        ));
        for &event in events {
            let button = if event == "mouseMoved" { "none" } else { "left" };
            let params = json!({"type": event, "x": centre[0], "y": centre[1], "button": button, "clickCount": 1});
            self.call("Input.dispatchMouseEvent", params);
        }
    }

    pub fn press(&mut self, key: &str) {
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key}));
    }

    pub fn resize(&mut self, width: u32) {
        let metrics =
            json!({"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn assert_fits_a_phone(&mut self) {
        self.resize(360);
        assert_eq!(self.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    }
}

impl Drop for Browser {
    /// Chromium quits when its pipe closes.
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        _ = self.process.wait();
    }
}
