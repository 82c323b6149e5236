//! Limits, and running under them without the GIL while still hearing Ctrl-C.
//!
//! Python only notes a signal. Its handler runs when the main thread, holding the GIL, asks for it.
//! Every search calls `watch` now and then, which takes the GIL for a moment to ask. If the handler
//! raises, the exception is kept, the search stops as at a limit, and the exception is raised in
//! place of its result.
//!
//! A worker thread cannot ask. So the calling thread asks while it waits, and sets a flag that the
//! workers read in `watch`.

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use minmoves::Limits;
use minmoves_cli::{limits_under, pool_threads, spare_bytes};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// Taking the GIL may mean waiting for another thread, so it is done seldom.
const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

thread_local! {
    /// On a caller's thread: when it last looked for signals.
    static LAST_LOOK: Cell<Instant> = Cell::new(Instant::now());
    /// On a caller's thread: what a signal's handler raised.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
    /// On a caller's thread: the pool that it is the only member of.
    static OWN_POOL: Cell<Option<rayon::ThreadPool>> = const { Cell::new(None) };
    /// On a worker, which cannot look for signals: set when its caller has met one.
    static STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// The limits that hold where the caller sets none. They stop a search on Ctrl-C.
pub fn usual() -> Limits {
    limits_under(spare_bytes()).watch(|_| watch())
}

fn watch() -> ControlFlow<()> {
    let must_stop = STOP.with(|stop| match stop.get() {
        Some(stop) => stop.load(Ordering::Relaxed),
        None => is_interrupted(),
    });
    if must_stop {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}

/// Whether a signal's handler has raised an exception, which is then in `RAISED`.
fn is_interrupted() -> bool {
    let raised = RAISED.take().or_else(look_for_signals);
    let is_interrupted = raised.is_some();
    RAISED.set(raised);
    is_interrupted
}

/// Runs the handlers of any signals, if it is time to look, and returns what they raise.
fn look_for_signals() -> Option<PyErr> {
    if LAST_LOOK.get().elapsed() <= SIGNAL_PERIOD {
        return None;
    }
    LAST_LOOK.set(Instant::now());
    Python::try_attach(|py| py.check_signals())?.err()
}

/// Does the work without the GIL. Fails if it was interrupted.
pub fn on_this_thread<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    // A search that shares its work would start the global pool, whose threads a forked process
    // lacks. So this thread becomes a pool of one, which starts none.
    if rayon::current_thread_index().is_none() {
        let alone = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .use_current_thread();
        OWN_POOL.set(Some(built(alone)?));
    }
    let result = py.detach(work);
    match RAISED.take() {
        Some(exception) => Err(exception),
        None => Ok(result),
    }
}

/// Likewise, in a pool of threads. It is new for each call, since a lasting pool would hang in a
/// forked process.
pub fn on_all_cores<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let threads = spare_bytes().map(pool_threads);
    if threads == Some(1) {
        return on_this_thread(py, work);
    }
    let stop = Arc::new(AtomicBool::new(false));
    let pool = workers(threads, Arc::clone(&stop))?;
    on_this_thread(py, || {
        let mut result = None;
        // Nothing is sent. The channel closes when the work returns or panics.
        let (sender, receiver) = mpsc::channel::<()>();
        pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let _open_until_done = sender;
                result = Some(work());
            });
            while receiver.recv_timeout(SIGNAL_PERIOD) == Err(mpsc::RecvTimeoutError::Timeout) {
                if is_interrupted() {
                    stop.store(true, Ordering::Relaxed);
                }
            }
        });
        result.expect("the scope waits for the work")
    })
}

/// A pool whose searches end when `stop` is set. Rayon chooses its size, unless that is given.
fn workers(threads: Option<usize>, stop: Arc<AtomicBool>) -> PyResult<rayon::ThreadPool> {
    let on_start = move |_| STOP.with(|own| _ = own.set(Arc::clone(&stop)));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
    built(pool.start_handler(on_start))
}

fn built(pool: rayon::ThreadPoolBuilder) -> PyResult<rayon::ThreadPool> {
    pool.build()
        .map_err(|error| PyOSError::new_err(error.to_string()))
}
