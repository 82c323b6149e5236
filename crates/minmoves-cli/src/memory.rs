//! The default limit on memory, so that a large search ends in `limit` and is not killed.

use std::path::Path;
use std::sync::LazyLock;

use minmoves::Limits;
use sysinfo::{MemoryRefreshKind, System};

/// The library's own default.
const USUAL_BYTES: u64 = 4 << 30;

/// The library's limits, but within half of the memory that this process can get.
pub fn default_limits() -> Limits {
    limits_under(ulimit_bytes())
}

/// The same, where `ulimit` allows so many bytes.
pub fn limits_under(ulimit: Option<u64>) -> Limits {
    static MACHINE: LazyLock<Option<u64>> = LazyLock::new(machine_bytes);
    static CONTROL_GROUP: LazyLock<Option<u64>> = LazyLock::new(control_group_bytes);

    let mut bytes = USUAL_BYTES;
    for cap in [*MACHINE, *CONTROL_GROUP, ulimit].into_iter().flatten() {
        bytes = bytes.min(cap / 2);
    }
    Limits::default().max_memory(bytes)
}

/// Starts no more threads for searches than `ulimit -v` has room for.
pub fn fit_threads() {
    let Some(bytes) = address_cap() else { return };
    let mut pool = rayon::ThreadPoolBuilder::new();
    let threads = pool_threads(bytes);
    if threads == 1 {
        pool = pool.use_current_thread();
    }
    // This fails only if the pool has been started already.
    let _ = pool.num_threads(threads).build_global();
}

/// The threads of a pool for searches: as many as are asked for, as far as `bytes` have room.
pub fn pool_threads(bytes: u64) -> usize {
    let asked = std::env::var("RAYON_NUM_THREADS").ok();
    let asked = asked
        .and_then(|text| text.parse().ok())
        .filter(|&count| count > 0);
    most_threads(bytes).min(asked.unwrap_or_else(cores))
}

/// How many threads to work on: one for each core, as far as `ulimit -v` has room.
pub fn threads() -> usize {
    cores().min(address_cap().map_or(usize::MAX, most_threads))
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The threads that fit in the half of so many bytes of addresses that searches leave.
fn most_threads(bytes: u64) -> usize {
    /// glibc sets aside 64 MiB of addresses for each thread's arena, and its stack takes 2 MiB.
    const THREAD_BYTES: u64 = 66 << 20;

    let shares = bytes / 2 / THREAD_BYTES;
    // One share is for the program and its input.
    shares.saturating_sub(1).max(1) as usize
}

/// `ulimit -v`, if it is set.
#[cfg(unix)]
fn address_cap() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(unix))]
fn address_cap() -> Option<u64> {
    None
}

/// What is left under `ulimit -v` and `ulimit -d`, if either is set. Python and its other packages
/// may have taken most of it. Only Linux tells how much.
#[cfg(unix)]
pub fn spare_bytes() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let spare = |(resource, label): (Resource, &str)| {
        let cap = getrlimit(resource).current?;
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mut from_label = status.split_whitespace().skip_while(|&word| word != label);
        let kibibytes = from_label.nth(1).and_then(|word| word.parse::<u64>().ok());
        Some(cap.saturating_sub(kibibytes.unwrap_or(0) << 10))
    };
    let caps = [(Resource::As, "VmSize:"), (Resource::Data, "VmData:")];
    caps.into_iter().filter_map(spare).min()
}

#[cfg(not(unix))]
pub fn spare_bytes() -> Option<u64> {
    None
}

/// The physical memory, if the system tells it.
fn machine_bytes() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let total = system.total_memory();
    (total > 0).then_some(total)
}

/// The least cap of this process's control group and the groups above it, on Linux.
///
/// `System::cgroup_limits` reads only the topmost group. That misses the cap of a systemd unit, a
/// cluster's job, or a container that sees its host's groups.
fn control_group_bytes() -> Option<u64> {
    // For versions 2 and 1: what precedes the group's path, its root, and the file of its cap.
    const VERSIONS: [(&str, &str, &str); 2] = [
        ("0::", "/sys/fs/cgroup", "memory.max"),
        (":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
    ];
    if !cfg!(target_os = "linux") {
        return None;
    }
    let memberships = std::fs::read_to_string("/proc/self/cgroup").ok()?;
    let mut caps = Vec::new();
    for (marker, root, file) in VERSIONS {
        let Some((_, group)) = memberships.lines().find_map(|line| line.split_once(marker)) else {
            continue;
        };
        for group in Path::new(group).ancestors() {
            let text = std::fs::read_to_string(format!("{root}{}/{file}", group.display()));
            // A group with no cap has no such file, or the word `max` in it.
            caps.extend(text.unwrap_or_default().trim().parse::<u64>());
        }
    }
    caps.into_iter().min()
}

/// The lesser of `ulimit -d` and `ulimit -v`, if either is set.
#[cfg(unix)]
fn ulimit_bytes() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    [Resource::Data, Resource::As]
        .into_iter()
        .filter_map(|resource| getrlimit(resource).current)
        .min()
}

#[cfg(not(unix))]
fn ulimit_bytes() -> Option<u64> {
    None
}
