//! Gamepads, read by gilrs on a thread of their own. All that are plugged in act as one.

use std::io::{PipeReader, Read};
use std::sync::mpsc::{self, Receiver};

use fathom_app::PadEvent;

pub(super) struct Gamepads {
    events: Receiver<PadEvent>,
    /// It holds a byte for each event that has not been taken, so a window can wait on it.
    pub bell: Option<PipeReader>,
    /// Whether any has been plugged in or used since the start.
    pub has_been_heard: bool,
}

impl Gamepads {
    /// A system whose gamepads cannot be read simply has none.
    pub fn start() -> Self {
        let (sender, events) = mpsc::channel();
        let bell = std::io::pipe().ok().map(|(reader, writer)| {
            let listen = move || {
                listen(&sender, &writer);
                // A pipe that has been closed would wake the window for ever.
                std::mem::forget(writer);
            };
            std::thread::Builder::new().name("gamepads".into()).spawn(listen).map(|_| reader)
        });
        Self { events, bell: bell.and_then(Result::ok), has_been_heard: false }
    }

    pub fn take(&mut self) -> Vec<PadEvent> {
        let events: Vec<PadEvent> = self.events.try_iter().collect();
        if let Some(bell) = &mut self.bell {
            bell.read_exact(&mut vec![0; events.len()]).ok();
        }
        self.has_been_heard |= !events.is_empty();
        events
    }
}

#[cfg(not(feature = "gamepad"))]
fn listen(_: &mpsc::Sender<PadEvent>, _: &std::io::PipeWriter) {}

#[cfg(feature = "gamepad")]
use reading::listen;

#[cfg(feature = "gamepad")]
mod reading {
    use std::io::{PipeWriter, Write};
    use std::sync::mpsc::Sender;

    use fathom_app::PadEvent;
    use fathom_app::keyboard::PadButton;
    use gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder};

    /// In the order of [`PadButton::ALL`].
    #[rustfmt::skip]
    const BUTTONS: [Button; 16] = [
        Button::South, Button::East, Button::West, Button::North,
        Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
        Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
        Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
    ];

    pub fn listen(sender: &Sender<PadEvent>, mut bell: &PipeWriter) {
        // Force feedback would keep a thread of its own ticking.
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut report = |event| bell.write_all(&[0]).is_ok() && sender.send(event).is_ok();
        let mut is_heard = gilrs.gamepads().next().is_none() || report(PadEvent::Connected);
        while is_heard {
            let next = gilrs.next_event_blocking(None);
            let event = next.and_then(|next| translate(next.event, gilrs.gamepad(next.id)));
            is_heard = event.is_none_or(&mut report);
        }
    }

    fn translate(event: EventType, pad: Gamepad) -> Option<PadEvent> {
        let ours =
            |button| BUTTONS.iter().position(|&own| own == button).map(|at| PadButton::ALL[at]);
        // For gilrs, up is positive.
        let stick = |is_left, across, up| PadEvent::Stick {
            is_left,
            lean: (pad.value(across), -pad.value(up)),
        };
        match event {
            EventType::ButtonPressed(button, _) => ours(button).map(PadEvent::Down),
            EventType::ButtonReleased(button, _) => ours(button).map(PadEvent::Up),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                Some(stick(true, Axis::LeftStickX, Axis::LeftStickY))
            }
            EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                Some(stick(false, Axis::RightStickX, Axis::RightStickY))
            }
            EventType::Connected => Some(PadEvent::Connected),
            EventType::Disconnected => Some(PadEvent::Disconnected),
            _ => None,
        }
    }
}
