//! The assembler's notations and its messages. Expected bytes are from the makers' opcode tables.

use fathom_cartridges::image::Chip;
use fathom_tools::assembler::{self, Assembly, Settings, assemble, disassemble};

use crate::command_line::Folder;

/// The TMS1100's program counter at the first steps of a page.
const STEPS: [usize; 8] = [0x00, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x3e];

/// In these sources ` | ` stands for the end of a line.
fn build(chip: Chip, source: &str) -> Assembly {
    let settings = Settings { cpu: Some(chip), fill: 0xee, ..Settings::default() };
    assembler::build_text(&source.replace(" | ", "\n"), &settings)
}

fn rom(chip: Chip, source: &str) -> Vec<u8> {
    build(chip, source).into_result().unwrap().0.rom().into()
}

fn remarks(chip: Chip, source: &str) -> Vec<String> {
    let remarks = build(chip, source).remarks;
    remarks.iter().map(|remark| format!("{}: {}", remark.line, remark.cause)).collect()
}

#[track_caller]
fn has_remarks(chip: Chip, source: &str, expected: &[&str]) {
    let found = remarks(chip, source);
    let agree = found.iter().zip(expected).all(|(found, start)| found.starts_with(start));
    assert!(agree && found.len() == expected.len(), "{source:.200}\n{found:#?}");
}

#[test]
fn the_tms1100_takes_tis_notation_and_that_of_homebrew() {
    let cases: [(&str, &[u8]); 14] = [
        ("iac | dan | ac6ac | a6aac | AC15AC", &[0x70, 0x77, 0x7a, 0x7a, 0x77]),
        ("ldp far | br far | page 0 | cla | cla | cla | far: cla", &[0x10, 0x87]),
        ("ldp far+1 | ldp 3 | ldp page(far) | page 17 | far: cla", &[0x18, 0x1c, 0x18]),
        ("lbr far | bl far | page 2 | cla | far: cla", &[0x14, 0x81, 0x14, 0x81]),
        ("lcall far | calll far | page 2 | cla | far: retn", &[0x14, 0xc1, 0x14, 0xc1]),
        ("cla | spin |  br spin", &[0x7f, 0x81]),
        ("START LDX 1 | LOOP\tTCY >A |  BR LOOP |  BR START", &[0x2c, 0x45, 0x81, 0x80]),
        ("* A title, \"unclosed | cla // zero | cla ; again", &[0x7f, 0x7f]),
        ("title | \tbr title | error cla | \tbr error", &[0x80, 0x7f, 0x81]),
        (" TITLE DICE GAME |  OPTION XREF | SIX EQU 6 |  TCY SIX |  END", &[0x46]),
        ("low: br low | high: br high+1 | end: br end | set: br set", &[0x80, 0x83, 0x83, 0x87]),
        ("tbit 1 | tbit1 1", &[0x3a, 0x3a]),
        ("page | tcy 1", &[0x48]),
        ("cla | br $ | br *-2\u{1a}", &[0x7f, 0x81, 0x80]),
    ];
    for (source, bytes) in cases {
        let rom = rom(Chip::Tms1100, source);
        let found: Vec<u8> = STEPS[..=bytes.len()].iter().map(|step| rom[0x3c0 + step]).collect();
        assert_eq!(found, [bytes, &[0xee]].concat(), "{source}");
    }
}

#[test]
fn a_directive_in_the_first_column_is_no_label_unless_it_is_an_everyday_word() {
    has_remarks(Chip::I8021, ".list | eject | nop | eject | .nolist", &[]);
    has_remarks(Chip::I8021, "nop | list", &["2: LIST is taken for a label"]);
    assert!(build(Chip::I8021, "nop | .error").program.is_none());
}

#[test]
fn space_reserves_bytes_with_a_dot_and_only_shapes_a_listing_without() {
    assert_eq!(rom(Chip::I8021, "db 1 | .space 2 | db 2")[..4], [1, 0xee, 0xee, 2]);
    assert_eq!(rom(Chip::I8021, "db 1 |  space 2 | db 2")[..2], [1, 2]);
}

#[test]
fn a_bare_page_goes_from_15_to_0_and_skips_15_on_its_way_up() {
    let source: Vec<String> = (0..32).map(|place| format!("db {place} | page")).collect();
    let rom = rom(Chip::Tms1100, source.join(" | ").trim_end_matches(" | page"));
    let places: Vec<u8> = rom.chunks(64).map(|page| page[0]).collect();
    let expected: Vec<u8> = (1..=15).chain([0]).chain(16..32).collect();
    assert_eq!(places, expected);
    has_remarks(Chip::Tms1100, &source.join(" | "), &["64: there is no page after this one"]);
}

#[test]
fn the_8021_takes_intels_notation_and_that_of_macro_assemblers() {
    let cases: [(&str, &[u8]); 27] = [
        ("mov a,#0FFh | mov a,#1010b | mov a, # 'A'", &[0x23, 255, 0x23, 10, 0x23, 65]),
        ("db 17q,17o,10d,010,0b1h,0b11,0x1b,%11,$b", &[15, 15, 10, 10, 0xb1, 3, 27, 3, 11]),
        (r#"db "HI",'it''s',";\n" | db #1 | db 1,2,"#, b"HIit's;\n\x01\x01\x02"),
        ("dw 258,-1,'AB' | ds 2 | db 7", &[1, 2, 255, 255, 65, 66, 0xee, 0xee, 7]),
        (
            "n equ 5 | m EQU #6 |  k: equ 7 | .equ j, 8 | db n,m,k,j | mov a,m",
            &[5, 6, 7, 8, 0x23, 6],
        ),
        ("db late | late = later+1 | later = 4", &[5]),
        (".org 2 | .db 1 | align 4 | jmp $ | end | nop", &[0xee, 0xee, 1, 0xee, 0x04, 4]),
        ("db 2*3,1<<3,7&3,1+2*3,(1+2)*3,7%4,8-2-1,~$80,--1", &[6, 8, 3, 7, 9, 3, 5, 127, 1]),
        ("db 1 SHL 3+1,7 MOD 4,NOT 80H AND 0F0H,1 OR 6 XOR 2", &[9, 3, 0x70, 5]),
        ("x = $2ff | db high(x),low(x+1),HIGH x,LOW x+0,<x,>x", &[2, 0, 2, 255, 255, 2]),
        ("two macro | nop | inc a | endm | two | two", &[0, 0x17, 0, 0x17]),
        ("put macro r,v | mov r,#v | endm | put r2,1+1 |  put @r0,(3)", &[0xba, 2, 0xb0, 3]),
        (".macro put v | db \\v,\\1 | .endm | put 4", &[4, 4]),
        ("spin macro | local l | l: djnz r0,l | endm | spin | spin", &[0xe8, 0, 0xe8, 2]),
        ("skip macro | jmp out | out: endm | skip | skip | out: jmp out", &[4, 2, 4, 4, 4, 4]),
        ("go macro to | x: jmp to | endm | nop | x: nop | go x", &[0, 0, 4, 1]),
        ("at macro name | name: nop | endm | nop | at here | jmp here", &[0, 0, 4, 1]),
        ("down macro n | if n = 0 | exitm | endif | db n | down n-1 | endm | down 3", &[3, 2, 1]),
        ("i set 1 | rept 3 | db i | i set i*2 | endm | db i", &[1, 2, 4, 8]),
        ("irp r,<r1,r2> | inc r | endm", &[0x19, 0x1a]),
        ("if 1 | nop | endif | if 0 | 'bad | if 1 | db 9 | endif | else | db 2 | endif", &[0, 2]),
        ("if 1>2 | db 1 | elseif 2>1 | db 2 | elseif 1 | db 3 | else | db 4 | endif", &[2]),
        ("on equ 1 | if not on | db 1 | endif | if not (on eq 2) | db 2 | endif", &[2]),
        ("ifdef a | db 1 | endif | a: | ifndef b | db 2 | endif | ifdef a | db 3 | endif", &[2, 3]),
        ("a: nop | .loop: jmp .loop | b: | .loop jmp .loop | jmp a.loop", &[0, 4, 1, 4, 3, 4, 1]),
        ("$MOD21 | $TITLE('X') | cpu 8048 | outl bus,a | ins a,bus", &[0x90, 0x08]),
        ("stop equ 1 | db stop | stop tcnt", &[1, 0x65]),
    ];
    for (source, bytes) in cases {
        assert_eq!(rom(Chip::I8021, source)[..=bytes.len()], [bytes, &[0xee]].concat(), "{source}");
    }
}

#[test]
fn nothing_is_guessed_and_every_error_is_reported() {
    let cases: [(&str, &[&str]); 22] = [
        ("db 1 2 3", &["1: expected an operator, a comma or a comment, not \"2\""]),
        ("jmp $500", &["1: the operand of JMP, 1280, is out of range"]),
        ("sel rb0 |  movx a,@r0", &["1: the 8021 has no SEL", "2: the 8021 has no MOVX"]),
        ("dec r0", &["1: the 8021 has no DEC R0; it has A"]),
        ("mov a,5", &["1: the 8021 has no MOV A,5; it has A,#n or"]),
        (" foo |  bar", &["1: unknown instruction \"FOO\"", "2: unknown instruction \"BAR\""]),
        ("jmpp loop | nop nop", &["1: the 8021 has no JMPP LOOP", "2: NOP takes no operand"]),
        ("mvo a,r0", &["1: unknown instruction \"MVO\"; did you mean MOV?"]),
        ("db 12a,FFh,1,,2", &["1: \"12a\" is not a number in base 10"]),
        ("db FFh | db 1,,2", &["1: unknown name \"FFH\"", "2: DB needs an operand"]),
        (
            "db 256 | db -129 | dw 65536",
            &["1: 256 does not", "2: -129 does not", "3: 65536 does not"],
        ),
        ("db 1/0 | db 1<<70", &["1: this divides by zero", "2: 1 << 70 is out of range"]),
        ("db (1 | db 1+", &["1: expected a closing bracket", "2: expected a value after this"]),
        (
            "db \"é\" | db ‘a’ | db 'a",
            &["1: 'é' is not in ASCII", "2: use straight", "3: this quot"],
        ),
        ("org later | later: nop", &["1: unknown name \"LATER\""]),
        ("db v | v set 1", &["1: V is used before it is set"]),
        ("if 1 | nop", &["1: this IF has no ENDIF"]),
        (
            "else | endif | endm",
            &["1: this ELSE has no IF", "2: this ENDIF has no IF", "3: this ENDM"],
        ),
        ("m macro | nop", &["1: this MACRO has no ENDM"]),
        ("m macro | endm | m 1", &["3: M has 0 parameters, and is given 1"]),
        (
            "m macro | db x | endm | m | m",
            &["2: unknown name \"X\"; there are none here (in the macro used at line 4)"],
        ),
        ("cpu tms1100 |  error \"no\"", &["1: the processor is the Intel 8021 already", "2: no"]),
    ];
    for (source, expected) in cases {
        has_remarks(Chip::I8021, source, expected);
    }
    has_remarks(
        Chip::Tms1100,
        "alec 3 | tcy 1 two",
        &["1: the TMS1100 has no ALEC", "2: expected"],
    );
}

#[test]
fn limits_are_stated_and_a_cycle_is_named() {
    let deep = format!("db {}1", "(".repeat(5000));
    let chain: Vec<String> = (0..70).map(|link| format!("c{link} = c{}", link + 1)).collect();
    let doubling = "m macro a | m a a | endm | m 1";
    for (source, words) in [
        (deep.as_str(), "an expression can nest 64 deep"),
        ("a = b | b = c+1 | c = a", "these are defined by each other: "),
        (&chain.join(" | "), "at most 64 constants can wait on each other"),
        (
            "a macro | b | endm | b macro | a | endm | a",
            "nest 64 deep, and these call each other: A -> B -> A",
        ),
        (doubling, "at most a million lines and words"),
        ("rept 999999999999 | endm", "at most a million lines and words"),
        (&" x | ".repeat(5000), "the assembler stops at 200 errors"),
    ] {
        let found = remarks(Chip::I8021, source);
        assert!(found.iter().any(|remark| remark.contains(words)), "{words}: {:?}", found.last());
    }
    assert_eq!(rom(Chip::I8021, &format!("db 1{}", "+0".repeat(4000)))[0], 1);
}

#[test]
fn branches_that_go_astray_and_unused_bare_labels_are_warned_of() {
    let cases: [(&str, &[&str]); 13] = [
        (
            "br far | page 1 | far: cla",
            &["1: FAR is in page 1, but this goes to page 15; put an LDP"],
        ),
        (
            "page 3 | call far | page 1 | far: retn",
            &["2: FAR is in page 1, but this goes to page 3"],
        ),
        // The LDP is still in force when its branch is not taken.
        (
            "top: ldp far | knez | br far | br top | page 1 | far: lbr top",
            &["4: TOP is in page 15, but this goes to page 1"],
        ),
        (
            "top: knez | br on | ldp 1 | on: br top",
            &["4: TOP is in page 15, but this can go to page 1"],
        ),
        (
            "lbr far | page 17 | far: br far",
            &["1: FAR is in page 17, but this goes to page 1; another chapter"],
        ),
        (
            "lcall a | s: br s | page 1 | a: lbr b | page 2 | b: retn",
            &["4: B is in page 2, but this goes to page 1; inside a call"],
        ),
        ("call a | s: br s | a: call b | retn | b: retn", &["3: this call is inside a call"]),
        (
            "cla | tamm | cla",
            &["2: TAMM is taken for a label, but nothing uses it; did you mean TAM?"],
        ),
        ("cla | end | cla", &["3: this comes after END"]),
        ("top: ldp far | knez | br far | lbr top | page 1 | far: lbr top", &[]),
        ("top: lcall a | lcall a | br top | page 1 | a: dyn | br a | retn", &[]),
        ("top: comc | lcall a | comc | br top | page 17 | a: retn", &[]),
        ("unused: cla | used | br used", &[]),
    ];
    for (source, expected) in cases {
        has_remarks(Chip::Tms1100, source, expected);
        assert!(build(Chip::Tms1100, source).program.is_some(), "{source}");
    }
}

#[test]
fn a_disassembly_has_the_true_targets_of_branches() {
    let source = "cpu tms1100\nldp far\nbr far\npage 1\nfar: comc\nlcall sub\nback: br back\npage 18\ncla\nsub: dyn\nbr sub\nretn";
    let text = disassemble(&assemble(source).unwrap());
    let branches: Vec<&str> =
        text.lines().filter_map(|line| line.get(8..)?.split("  ").next()).collect();
    let branches: Vec<&str> = branches.into_iter().filter(|words| words.contains(" L")).collect();
    // The return leaves the chapter buffer as it was, so `br back` lands in the other chapter.
    assert_eq!(branches, ["CALL L481", "BR L443", "BR L040", "BR L481"]);
}

#[test]
fn the_command_takes_its_flags_and_prints_each_line_with_a_caret() {
    let folder = Folder::with(&[(
        "game.asm",
        "\tinclude System.ASM\r\n\tinclude \"sub\\far.inc\" ; the rest\r\n\tlbr far\r\n",
    )]);
    folder.put("system.asm", "\tiac // one\n");
    folder.put("lib/sub/far.inc", "\tpage\nfar\tdan\n\tpage 2\n");
    let (status, _, messages) = folder.run("fathom asm game.asm -o game.bin");
    assert!(status == 2 && messages.contains("system.asm:1: a program begins with"), "{messages}");
    let (status, _, messages) = folder.run("fathom asm game.asm -o game.bin --cpu tms1100");
    assert!(status == 2 && messages.contains("game.asm:2: cannot find sub\\far.inc"), "{messages}");
    assert!(messages.contains("3 |     lbr far\n  |         ^^^"), "{messages}");

    let flags = "--cpu TMS1100 --fill 0x7f -I nowhere -I lib";
    assert_eq!(
        folder.run(&format!("fathom asm game.asm -o game.bin {flags} --listing game.lst")).0,
        0
    );
    let rom = std::fs::read(folder.0.path().join("game.bin")).unwrap();
    assert_eq!(
        [0x3c0, 0x3c1, 0, 0x80, 0x81].map(|offset| rom[offset]),
        [0x70, 0x7f, 0x77, 0x10, 0x80]
    );
    let listing = folder.run("cat game.lst").1;
    assert!(listing.contains("    3  080      080     10 80        \tlbr far"), "{listing}");
    assert!(listing.contains("FAR                      $0000  0"), "{listing}");

    for output in ["-o system.asm", "-o x.bin --listing game.asm", "-o x.bin --listing ./x.bin"] {
        assert_eq!(folder.run(&format!("fathom asm game.asm {output} {flags}")).0, 2, "{output}");
    }
    assert_eq!(folder.run("cat system.asm; ls x.bin").1, "\tiac // one\n");
}

#[test]
fn includes_that_lead_round_or_too_deep_are_named() {
    let folder =
        Folder::with(&[("a.asm", "cpu 8021\ninclude b.inc"), ("b.inc", "include ./a.asm")]);
    let messages = folder.run("fathom asm a.asm -o a.bin").2;
    assert!(
        messages.contains("b.inc:1: these include each other: a.asm -> b.inc -> a.asm"),
        "{messages}"
    );
    for depth in 0..20 {
        folder.put(&format!("{depth}.inc"), format!("cpu 8021\ninclude {}.inc", depth + 1));
    }
    assert!(
        folder.run("fathom asm 0.inc -o a.bin").2.contains("16.inc:2: includes can nest 16 deep")
    );
}

#[test]
fn intel_hex_goes_out_and_comes_in_as_people_keep_it() {
    let folder = Folder::with(&[("a.asm", "cpu 8021\nmov a,#7\ninc a")]);
    let hex = folder.run("fathom asm a.asm -o a.HEX && fathom asm a.asm -o a.bin && cat a.HEX").1;
    // The checksum is the two's complement of $10 + $23 + $07 + $17.
    assert!(hex.starts_with(":1000000023071700000000000000000000000000AF\n"), "{hex}");
    assert!(hex.ends_with(":00000001FF\n"));
    folder.put("short.ihx", "My game\r\n\r\n:03000000230717bc\r\n:00000001ff\r\n\u{1a}");
    let expected = folder.run("fathom disasm a.bin").1;
    for name in ["a.HEX", "short.ihx"] {
        assert_eq!(folder.run(&format!("fathom disasm {name}")).1, expected, "{name}");
    }
    for (text, cause) in [
        (":03000000230717bd\n:00000001FF", "bad.hex:1: this is no record"),
        (":03000000230717BC\n", "bad.hex:1: this Intel HEX is cut short"),
        (":03000000230717BC\n:0108000000F7\n:00000001FF", "bad.hex:2: this record lies past"),
        (
            ":03000000230717BC\n:0100000000FF\n:00000001FF",
            "bad.hex:2: this record gives an address a",
        ),
    ] {
        folder.put("bad.hex", text);
        let (status, _, messages) = folder.run("fathom disasm bad.hex");
        assert!(status == 2 && messages.contains(cause), "{messages}");
    }
}
