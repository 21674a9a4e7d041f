//! A game that saves itself as it goes, on a thread of its own so that the disk costs no frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;

use fathom_tools::{Error, Save};

use super::{Claim, Saves, dated};

pub(crate) struct Autosave {
    /// It has no queue: an order is taken only once the one before is on the disk. So the file is
    /// never more than one order behind.
    orders: Option<SyncSender<Order>>,
    reports: Receiver<Result<PathBuf, Error>>,
    scribe: Option<JoinHandle<()>>,
}

enum Order {
    Write(Box<Save>),
    Remove,
    Leave,
}

impl Autosave {
    /// With no claim, the first save takes a new file.
    pub fn new(saves: Saves, mut claim: Option<Claim>) -> Self {
        let ((orders, queue), (report, reports)) = (mpsc::sync_channel(0), mpsc::channel());
        let scribe = std::thread::spawn(move || {
            let mut last = None;
            for order in queue {
                match order {
                    Order::Write(save) => {
                        let outcome = write(&saves, &mut claim, *save);
                        if last.replace(outcome.clone()).is_none_or(|last| last != outcome) {
                            report.send(outcome).ok();
                        }
                    }
                    Order::Remove => {
                        drop(claim.take().map(|claim| std::fs::remove_file(&claim.path)));
                    }
                    Order::Leave => claim = None,
                }
            }
        });
        Self { orders: Some(orders), reports, scribe: Some(scribe) }
    }

    pub fn write(&self, save: Save) {
        self.send(Order::Write(Box::new(save)));
    }

    /// For a change that can wait. Returns false if the last save is still being written.
    pub fn write_if_idle(&self, save: Save) -> bool {
        self.orders
            .as_ref()
            .is_some_and(|orders| orders.try_send(Order::Write(Box::new(save))).is_ok())
    }

    /// The game is over, or unwanted.
    pub fn remove(&self) {
        self.send(Order::Remove);
    }

    /// Leaves the file as it is. Later saves are another game's.
    pub fn leave(&self) {
        self.send(Order::Leave);
    }

    /// The file that is now being written, or why none is; once for each change.
    pub fn report(&self) -> Option<Result<PathBuf, Error>> {
        self.reports.try_recv().ok()
    }

    /// Waits for the last order to be carried out.
    pub fn finish(&mut self) {
        self.orders = None;
        self.scribe.take().map(JoinHandle::join);
    }

    fn send(&self, order: Order) {
        self.orders.as_ref().map(|orders| orders.send(order));
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}

fn write(saves: &Saves, claim: &mut Option<Claim>, save: Save) -> Result<PathBuf, Error> {
    let claim = match claim {
        Some(claim) => claim,
        None => claim.insert(saves.claim_new(&save.cartridge)?),
    };
    dated(save).write(&claim.path).map(|()| claim.path.clone())
}
