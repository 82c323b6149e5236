//! Makes sure that nothing which a solution starts outlives the run.

use std::process::{Child, Command};

use crate::signals::Deferral;

/// When this is dropped, every descendant is killed. Only then does a signal end the program.
pub struct Children {
    pub signals: Deferral,
}

impl Children {
    pub fn new() -> std::io::Result<Children> {
        // Processes that leave their group then become ours when their parent ends. Without it, groups must do.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(Children { signals: Deferral::new()? })
    }

    /// Starts a command in a process group of its own, which is killed when the result is dropped.
    pub fn spawn(&self, command: &mut Command) -> std::io::Result<Group> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Group)
    }
}

impl Drop for Children {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        while let Some(orphan) = an_orphan() {
            let killed = rustix::process::kill_process(orphan, rustix::process::Signal::KILL);
            if killed
                .and_then(|()| rustix::process::waitpid(Some(orphan), rustix::process::WaitOptions::empty()))
                .is_err()
            {
                break;
            }
        }
    }
}

/// A process whose parent is this one.
#[cfg(target_os = "linux")]
fn an_orphan() -> Option<rustix::process::Pid> {
    let own = std::process::id().to_string();
    std::fs::read_dir("/proc").ok()?.flatten().find_map(|entry| {
        let process = entry.file_name().to_str()?.parse().ok()?;
        let status = std::fs::read(entry.path().join("stat")).ok()?;
        let is_ours = String::from_utf8_lossy(&status).rsplit_once(')')?.1.split_whitespace().nth(1)? == own;
        is_ours.then(|| rustix::process::Pid::from_raw(process))?
    })
}

pub struct Group(pub Child);

impl Group {
    /// The memory that the command itself holds, where the system tells.
    pub fn resident_bytes(&self) -> Option<u64> {
        crate::memory::listed_bytes(&format!("/proc/{}/status", self.0.id()), "VmRSS")
    }
}

impl Drop for Group {
    /// These fail only for what has already ended.
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
