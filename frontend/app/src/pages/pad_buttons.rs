//! The page on which a gamepad's button is rebound by pressing another.

use fathom_kit::palette::{BODY, NOTE, TITLE};
use fathom_kit::{Button, column, grid, text};

use super::{Content, Context, Gesture, Kind, Page, Request, Response, parts};
use crate::keyboard::{Code, Command, PadBindings, PcKey};

const BUTTON_WIDTH: f32 = 300.0;
const NOTE_ON_THE_REST: &str = "The cross and both sticks are the arrows, and in an image the left stick \
    turns the knob. Buttons are named as on an Xbox controller: A is the lowest of the four, and L3 \
    and R3 are the sticks, pressed in.";

#[derive(Default)]
pub struct PadButtonsPage {
    /// The command whose new button is awaited.
    waiting: Option<Command>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bind(Command),
    Reset,
    Back,
}

fn change_to(bindings: PadBindings, context: &Context) -> Response {
    let mut settings = context.settings.clone();
    settings.gamepad = bindings;
    Request::ChangeSettings(Box::new(settings)).into()
}

impl Page for PadButtonsPage {
    const KIND: Kind = Kind::PadButtons;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let button = |command: Command| {
            let button = match context.settings.gamepad.button(command) {
                Some(own) if self.waiting != Some(command) => {
                    Button::new(command.title()).aside(own.to_string())
                }
                _ => Button::main(command.title()).aside("?"),
            };
            button.on_press(Action::Bind(command))
        };
        let buttons =
            grid(context.columns(BUTTON_WIDTH).min(3), 6.0, PadBindings::COMMANDS.map(button));
        let body = column([buttons, text(NOTE_ON_THE_REST, NOTE)]).gap(12.0);
        let advice = match self.waiting {
            Some(_) => {
                "Now press the new button, or the cross to leave it. One that is in use is exchanged."
            }
            None => "Choose one, and then press its new button.",
        };
        let reset = Button::new("Back to the usual buttons").on_press(Action::Reset);
        Content {
            head: column([text("Gamepad", TITLE), text(advice, BODY)]),
            ..parts::page(context, "", body, [parts::back_button(context, Action::Back), reset])
        }
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        self.waiting = None;
        match action {
            Action::Bind(command) => self.waiting = Some(command),
            Action::Reset => return change_to(PadBindings::default(), context),
            Action::Back => return Request::Back.into(),
        }
        Response::Done
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        match (gesture, self.waiting.take()) {
            (Gesture::Button(button), Some(command)) => {
                let mut bindings = context.settings.gamepad;
                bindings.bind(command, button);
                change_to(bindings, context)
            }
            (_, Some(_)) => Response::Done,
            (_, None) => Response::Ignored,
        }
    }

    fn takes(&self, key: PcKey) -> bool {
        self.waiting.is_some() && key == PcKey::Named(Code::Escape)
    }

    fn awaits_a_button(&self) -> bool {
        self.waiting.is_some()
    }
}
