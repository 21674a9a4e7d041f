//! The controls that are on show, for whoever reaches them by name and not by sight.

use fathom_machine::sheet::Area;

use super::App;
use crate::look::TablePlace;
use crate::pages::ControlPlace;

impl App {
    /// The controls of the page or the game that is on show, placed in the viewport.
    pub fn controls(&mut self) -> Vec<ControlPlace> {
        let frame = self.frame();
        let viewport = self.display.viewport;
        let on_page = self.with_pages(|pages, context| Some(pages.top_mut()?.controls(context)));
        let mut controls = on_page.unwrap_or_else(|| self.controls_of_the_game());
        for control in &mut controls {
            control.area = viewport.place(frame, control.area);
            control.window = viewport.place(frame, control.window);
        }
        controls
    }

    /// Replaces the text of the field that has a label, for a shell with a keyboard of its own.
    pub fn enter_text(&mut self, label: &str, text: &str) {
        let entered =
            self.with_pages(|pages, context| pages.top_mut()?.enter_text(label, text, context));
        if let Some(request) = entered {
            self.grant(request);
        }
    }

    /// The news, the prompt and any notice, for a screen reader to say.
    pub fn status(&self) -> String {
        let sheet = &self.playback.shown().sheet;
        let mut lines = Vec::new();
        if let Some(page) = self.pages.top() {
            lines.push(page.status(&self.context()));
        } else {
            lines.extend(self.playback.card().map(|card| card.in_words()));
            lines.extend(sheet.news.iter().chain([&sheet.prompt]).cloned());
        }
        lines.extend(self.notice_on_show().map(|notice| notice.words));
        lines.join(" ").trim().into()
    }

    /// Where a gamepad's ring is in the viewport.
    #[cfg(test)]
    pub(crate) fn ring(&mut self) -> Option<Area> {
        let on_page = self.with_pages(|pages, context| pages.top_mut()?.ring(context));
        Some(self.display.viewport.place(self.frame(), on_page.or(self.gamepad.ring())?))
    }

    pub(super) fn controls_of_the_game(&self) -> Vec<ControlPlace> {
        let screen = self.screen();
        let always_in_view = |label: &str, area| ControlPlace {
            label: label.into(),
            region: None,
            is_on_a_board: false,
            text: None,
            area,
            window: screen.frame,
        };
        let mut controls = Vec::new();
        if let Some((place, session)) = self.handheld().zip(self.playback.session()) {
            let caps = session.spec().overlay.keys.iter();
            controls.extend(caps.map(|cap| always_in_view(&cap.label, place.key_area(cap.key))));
        }
        if screen.shows_table {
            controls.extend(regions(self.table_place(), screen.frame));
        }
        if let Some(strip) = self.strip() {
            controls.extend(strip.buttons().map(|(_, label, area)| always_in_view(label, area)));
        }
        if let Some(bar) = self.bar() {
            controls.extend(bar.buttons().map(|(_, label, area)| always_in_view(label, area)));
        }
        controls
    }

    pub(crate) fn table_place(&self) -> TablePlace<'_> {
        TablePlace::new(
            &self.playback.shown().sheet,
            &self.playback.table().scrolls,
            self.screen().table,
        )
    }
}

/// The regions of a table that take clicks and are drawn.
fn regions(place: TablePlace, frame: Area) -> Vec<ControlPlace> {
    let mut controls = Vec::new();
    for pane in &place.sheet.panes {
        for region in pane.regions.iter().filter(|region| region.area != Area::default()) {
            let Some(name) = &region.name else { continue };
            let label = [&region.label, &region.hover].into_iter().find(|words| !words.is_empty());
            controls.push(ControlPlace {
                label: label.unwrap_or(name).clone(),
                region: Some(name.clone()),
                is_on_a_board: pane.window.is_some_and(|window| window.stylus.is_some()),
                text: None,
                area: place.area(pane, region.area),
                window: place.clip(pane).unwrap_or(frame),
            });
        }
    }
    controls
}
