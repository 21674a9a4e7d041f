//! The programs that are compared with MAME, and digests of how they run.

use fathom_cartridges::image::{Chip, Console, Image};
use fathom_machine::{Dice, Input, Key, Lcd, Machine, Options, Piezo};
use fathom_roms::microvision as roms;

/// Random programs for each processor.
const PROGRAMS: u64 = 40;

/// One image, how it is wired, and what is done to it.
pub struct Case {
    /// Its name in the file of digests.
    pub name: String,
    /// The program.
    pub image: Image,
    /// The output table.
    pub pla: u64,
    /// Whether the paddle is wired.
    pub has_paddle: bool,
    /// How many instructions are compared.
    pub instructions: usize,
    /// The keys, a bit each in reading order, and the knob, for each frame.
    pub inputs: Vec<(u16, u8)>,
}

/// Our own programs, then seeded random ones.
pub fn cases() -> Vec<Case> {
    let own = [
        ("test-card-tms1100", roms::TEST_CARD_TMS1100),
        ("test-card-8021", roms::TEST_CARD_8021),
        ("sea-wall", roms::SEA_WALL),
    ];
    let own = own.into_iter().filter_map(|(name, rom)| {
        let instructions = if rom.len() == 2048 { 740_000 } else { 480_000 };
        Some(Case::new(name.into(), Image::new(rom)?, 2, instructions, 540))
    });
    let random =
        [(Chip::Tms1100, "tms1100"), (Chip::I8021, "8021")].into_iter().flat_map(|(chip, name)| {
            (0..PROGRAMS).filter_map(move |seed| {
                Some(Case::new(
                    format!("random-{name}-{seed}"),
                    random_image(chip, seed)?,
                    seed,
                    25_000,
                    60,
                ))
            })
        });
    let mazes = [("branches", 0x80), ("calls", 0xc0)].into_iter().filter_map(|(name, opcode)| {
        Some(Case::new(format!("tms1100-{name}"), maze(opcode)?, 0, 1000, 10))
    });
    let jumps = every_jump().map(|image| Case::new("8021-jumps".into(), image, 0, 25_000, 60));
    own.chain(random).chain(mazes).chain(jumps).collect()
}

/// A TMS1100 page in which all 64 branches, or all 64 calls, lead to one another.
fn maze(opcode: u8) -> Option<Image> {
    let (mut order, mut rom): (Vec<u8>, _) = ((0..64).collect(), [0; 2048]);
    Dice::new(opcode.into()).shuffle(&mut order);
    for (step, &place) in order.iter().enumerate() {
        rom[0x3c0 + usize::from(place)] = opcode | order[(step + 1) % 64];
    }
    Image::new(&rom)
}

/// An 8021 program that takes each of the 16 jumps and calls in turn, and runs round to its start.
fn every_jump() -> Option<Image> {
    let table = (0..16).map(|high| format!("db {}\n", 32 + 2 * high));
    let jumps = (0..16).map(|high| format!("db {},$F0\n", 16 * high + 4));
    let start = "cpu 8021\ninc r0\nmov a,r0\nanl a,#15\nadd a,#16\njmpp @a\norg 16\n";
    fathom_tools::assembler::assemble(
        &[start.into()].into_iter().chain(table).chain(jumps).collect::<String>(),
    )
    .ok()
}

/// Plain random bytes soon loop, so jumps are made rare, and input and output common.
fn random_image(chip: Chip, seed: u64) -> Option<Image> {
    let mut dice = Dice::new(seed);
    let mut byte = || {
        let pins: &[u8] = if chip == Chip::Tms1100 {
            &[0x08, 0x0a, 0x0c, 0x0d, 0x0d, 0x44, 0x46, 0x4e, 0x41]
        } else {
            &[0x08, 0x39, 0x39, 0x3a, 0x90, 0x17]
        };
        let jumps = |byte: u8| {
            if chip == Chip::Tms1100 {
                byte >= 0x80
            } else {
                byte % 16 == 4 || [0x83, 0xb3].contains(&byte)
            }
        };
        match (dice.below(5), dice.word() as u8, dice.word() as u8) {
            (0, ..) => pins[dice.below(pins.len())],
            (_, first, second) if jumps(first) && dice.below(8) > 0 => second & 0x7f,
            (_, first, _) => first,
        }
    };
    Image::new(&(0..chip.rom_size()).map(|_| byte()).collect::<Vec<_>>())
}

impl Case {
    fn new(name: String, image: Image, seed: u64, instructions: usize, frames: usize) -> Self {
        let mut dice = Dice::new(seed);
        let mut input = (0, 128);
        let frame = |number: usize| {
            // Slowly enough that no press is stretched.
            if number % 7 == 3 {
                input = ((dice.word() & dice.word() & 0xfff) as u16, dice.below(255) as u8);
            }
            input
        };
        Self {
            name,
            image,
            pla: seed % 2,
            has_paddle: seed % 4 != 1,
            instructions,
            inputs: (0..frames).map(frame).collect(),
        }
    }

    fn options(&self) -> anyhow::Result<Options> {
        let mut options = self.image.label("").options;
        options.set("pla", &self.pla.to_string())?;
        options.set("paddle", if self.has_paddle { "on" } else { "off" })?;
        Ok(options)
    }

    /// Our state before each instruction.
    pub fn trace(&self) -> anyhow::Result<Vec<String>> {
        let mut console = Console::new(self.image.clone(), &self.options()?);
        let mut lines = Vec::new();
        for &(keys, knob) in &self.inputs {
            (0..12).for_each(|key| console.set_key(key, (keys >> key) & 1 == 1));
            console.set_knob(knob);
            while !console.is_frame_over() && lines.len() < self.instructions {
                lines.push(console.state());
                console.step();
            }
            console.finish_frame(&mut Lcd::default(), &mut Piezo::default());
        }
        Ok(lines)
    }

    /// Our picture after each frame, through the whole machine.
    pub fn pictures(&self) -> anyhow::Result<Vec<String>> {
        let spec = self.image.clone().cartridge("", self.image.label(""));
        let mut machine = Machine::new(spec.into(), self.options()?, 0);
        let frame = |&(keys, knob): &(u16, u8)| {
            for (bit, key) in Key::ALL.into_iter().take(12).enumerate() {
                machine.input(
                    0,
                    if (keys >> bit) & 1 == 1 { Input::Press(key) } else { Input::Release(key) },
                );
            }
            machine.input(0, Input::Knob(knob));
            machine.tick();
            machine.handset(0).lcd.picture().to_art().concat()
        };
        Ok(self.inputs.iter().map(frame).collect())
    }

    /// A line of the file of digests.
    pub fn digest(&self, trace: &[String], pictures: &[String]) -> String {
        let fnv = |lines: &[String]| {
            lines
                .iter()
                .flat_map(|line| line.bytes().chain([b'\n']))
                .fold(0xcbf29ce484222325_u64, |hash, byte| {
                    (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
                })
        };
        format!(
            "{} {} {:016x} {} {:016x}",
            self.name,
            trace.len(),
            fnv(trace),
            pictures.len(),
            fnv(pictures)
        )
    }
}
