-- Runs inside MAME. It works the keys and the knob as case.lua says, and writes the state before
-- each instruction and the picture at each frame, as Fathom words them.
-- luacheck: read globals manager emu
-- luacheck: globals Tap

local case, machine = dofile("case.lua"), manager.machine
local cpu = machine.devices[case.is_8021 and ":i8021_cpu" or ":tms1100_cpu"]

local function item(device, name)
  return emu.item(device.items["0/" .. name])
end

-- Each is its label, MAME's name for it, and the bits that the chip has.
local registers = case.is_8021 and {
  {"", "a", 0xff}, {"psw=", "psw", 0xc7}, {"p1=", "p1", 0xff}, {"p2=", "p2", 0xff},
  {"t=", "timer", 0xff}, {"pre=", "prescaler", 0xff}, {"tf=", "timer_flag", 1},
} or {
  {"", "a", 15}, {"x=", "x", 7}, {"y=", "y", 15}, {"s=", "status", 1}, {"sl=", "status_latch", 1},
  {"pb=", "pb", 15}, {"cb=", "cb", 1}, {"cs=", "cs", 1}, {"cl=", "clatch", 1}, {"sr=", "sr", 63},
  {"o=", "o", 0xff}, {"r=", "r", 0x7ff},
}
for _, register in ipairs(registers) do
  register.item = item(cpu, "m_" .. register[2])
end

local held, fetching = item(machine.devices[":lcd"], "m_hold"), case.is_8021 and item(cpu, "m_prevpc")
local trace, pictures = assert(io.open("trace.txt", "w")), assert(io.open("pictures.txt", "w"))
local traced, is_reread = 0, false

local function on_read(address, byte)
  local was_reread = is_reread
  is_reread = false
  if traced == case.instructions or was_reread or (fetching and address ~= fetching:read(0) & 0x7ff) then
    return
  end
  traced, is_reread = traced + 1, case.rereads[byte]
  local words, lcd = {string.format("%03x %02x", address, byte)}, 0
  for _, register in ipairs(registers) do
    table.insert(words, string.format("%s%x", register[1], register.item:read(0) & register[3]))
  end
  for nibble = 0, 7 do
    lcd = 16 * lcd + held:read(nibble)
  end
  trace:write(table.concat(words, " "), string.format(" lcd=%x\n", lcd))
end

-- Global, so that it is not collected.
Tap = cpu.spaces.program:install_read_tap(0, 0x7ff, "fetch", on_read)

local frame = 0

local function on_frame()
  frame = frame + 1
  for pixel = 0, 255 do
    pictures:write(machine.screens[":screen"]:pixel(pixel % 16, pixel // 16) & 255 < 128 and "#" or ".")
  end
  pictures:write("\n"):flush()
  trace:flush()
  local keys, knob = table.unpack(case.inputs[math.min(frame + 1, #case.inputs)])
  for column = 0, 2 do
    for name, field in pairs(machine.ioport.ports[":COL" .. column].fields) do
      field:set_value(keys >> (tonumber(name:match("%d+$")) - 1) & 1)
    end
  end
  machine.ioport.ports[":PADDLE"].fields.Paddle:set_value(knob)
end

emu.register_frame_done(on_frame)
