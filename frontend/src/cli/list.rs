//! `fathom list`.

use std::path::Path;

use fathom_machine::{CartridgeSpec, OptionSpec, Player, Shelf};
use fathom_tools::images;
use fathom_tools::lesson::Lesson;
use serde_json::{Value, json};

use super::{advise_on_choosing, arguments, print};
use fathom_app::keyboard::Keyboard;

pub(super) fn list(shelf: &Shelf, arguments: &arguments::List) -> anyhow::Result<()> {
    let named = arguments
        .cartridge
        .as_ref()
        .inspect(|name| advise_on_choosing(Path::new(name)))
        .map(|name| images::find(shelf, name, Path::new("")))
        .transpose()?;
    let all = || shelf.cartridges().iter().map(AsRef::as_ref);
    print(&match (&named, arguments.json) {
        (Some(spec), true) => as_json(spec).to_string(),
        (Some(spec), false) => as_text(spec),
        (None, true) => all().map(as_json).collect::<Value>().to_string(),
        (None, false) => all().map(as_text).collect::<Vec<_>>().join("\n\n"),
    })
}

/// The options that say who plays, described like any other, and then the cartridge's own.
fn options(spec: &CartridgeSpec) -> Vec<OptionSpec> {
    let seating = spec.options.seating();
    let players =
        || Player::all().filter(|&player| player != Player::None || seating.sides_may_be_empty);
    let seated = |option: OptionSpec| {
        players().fold(option, |option, p| option.choice(&p.to_string(), &p.title()))
    };
    let mut options = Vec::new();
    if seating.sides() > 0 {
        let default: Vec<_> = seating.default_players.iter().map(Player::to_string).collect();
        options.push(seated(OptionSpec::new(
            "players",
            "A player for each side",
            &default.join(","),
        )));
    }
    for (seat, about) in seating.iter() {
        let name = format!("seat.{}", about.name);
        let title = format!("{}: its player", about.title);
        options.push(seated(OptionSpec::new(
            &name,
            &title,
            &spec.options.player(seat).to_string(),
        )));
    }
    for (_, about) in seating.iter() {
        let name = format!("handset.{}", about.name);
        let title = format!("{}: its handset", about.title);
        options.push(OptionSpec::new(&name, &title, "1").numbers(1..=16));
    }
    for own in spec.options.specs() {
        // An image's label may have changed it.
        options.push_mut(own.clone()).default = spec.options.get(&own.name).into();
    }
    options
}

fn lesson_titles(spec: &CartridgeSpec) -> Vec<String> {
    Lesson::all(spec).unwrap_or_default().into_iter().map(|lesson| lesson.title).collect()
}

fn as_json(spec: &CartridgeSpec) -> Value {
    let keys = spec.overlay.keys.iter().map(|cap| {
        json!({"name": cap.name, "place": cap.key.to_string(), "label": cap.label, "help": cap.help, "pc": Keyboard::default().all_for(cap, &spec.overlay)})
    });
    let seats = spec
        .options
        .seating()
        .iter()
        .map(|(_, seat)| json!({"name": seat.name, "side": seat.side}));
    let options = options(spec).into_iter().map(|option| {
        let values: Vec<_> = option.choices.iter().map(|choice| &choice.value).collect();
        let range = option.numbers.map(|numbers| [*numbers.start(), *numbers.end()]);
        json!({"name": option.name, "title": option.title, "default": option.default, "values": values, "range": range})
    });
    json!({
        "name": spec.name,
        "title": spec.title,
        "blurb": spec.blurb,
        "seats": seats.collect::<Value>(),
        "keys": keys.collect::<Value>(),
        "options": options.collect::<Value>(),
        "lessons": lesson_titles(spec),
    })
}

fn as_text(spec: &CartridgeSpec) -> String {
    let mut lines = vec![
        format!("{}: {}", spec.name, spec.title),
        format!("  {}", spec.blurb),
        "  Keys".into(),
    ];
    for cap in &spec.overlay.keys {
        let pc_keys = Keyboard::default().all_for(cap, &spec.overlay).join(", ");
        lines.push(format!("    {:9}{:5}{pc_keys:25}{}", cap.name, cap.key.to_string(), cap.help));
    }
    lines.push("  Options, at their defaults".into());
    for option in options(spec) {
        let values = option
            .valid_values()
            .replace("cpu1, cpu2, cpu3, cpu4, cpu5, cpu6, cpu7, cpu8, cpu9,", "cpu1 to");
        lines.push(format!(
            "    {:31} {} ({values})",
            format!("{}={}", option.name, option.default),
            option.title
        ));
    }
    lines.extend((!spec.lessons.is_empty()).then(|| "  Lessons".into()));
    for (number, title) in (1..).zip(lesson_titles(spec)) {
        lines.push(format!("    {number} {title}"));
    }
    lines.join("\n")
}
