# Run it in this folder. The firmware is the image that rtl/memory.v reads; the bitstream holds it.
ROOT := ../..
OUT := $(ROOT)/build/basys3
CC := riscv64-unknown-elf-gcc
TARGET := -march=rv32im -mabi=ilp32
CFLAGS := $(TARGET) -std=c11 -O2 -ffreestanding -ffunction-sections -fdata-sections \
	-Wall -Wextra -Wconversion $(if $(filter ON,$(AFTERGLOW_STRICT)),-Werror) \
	-I$(ROOT)/engine/include -I$(ROOT)/games

SOURCES := $(wildcard $(addprefix $(ROOT)/, \
	ports/basys3/firmware/*.[cS] engine/link/link.c engine/link/packets.c engine/link/framing.c \
	engine/core/hash.c engine/core/random.c engine/core/text.c \
	$(foreach part,rules pilot show view console,games/tanks/$(part)/*.c)))
OBJECTS := $(SOURCES:$(ROOT)/%=$(OUT)/objects/%.o)
VIVADO := vivado -mode batch -nojournal -notrace

.PHONY: firmware lint cells bitstream program
firmware: $(OUT)/firmware.hex
cells: $(OUT)/cells.json
bitstream: $(OUT)/tanks.bit

lint:
	verilator --lint-only -Wall --default-language 1364-2005 --top-module basys3 rtl/*.v BUFG.v

$(OUT)/cells.json: $(OUT)/firmware.hex $(wildcard rtl/*.v)
	cd $(OUT) && yosys -qq -l yosys.log "$(CURDIR)"/rtl/*.v \
		-p 'synth_xilinx -family xc7 -flatten -top basys3; check -assert' \
		-p 'tee -q -o cells.json stat -json'

program: $(OUT)/tanks.bit
	cd $(OUT) && $(VIVADO) -log program.log -source "$(CURDIR)/program.tcl" \
		$(if $(SERIAL),-tclargs $(SERIAL))

$(OUT)/tanks.bit: $(OUT)/firmware.hex $(wildcard rtl/*.v) basys3.xdc bitstream.tcl
	cd $(OUT) && $(VIVADO) -log bitstream.log -source "$(CURDIR)/bitstream.tcl"

$(OUT)/firmware.hex: $(OUT)/firmware.elf image.sh
	./image.sh $< $@

$(OUT)/firmware.elf: $(OBJECTS) firmware/link.ld
	$(CC) $(TARGET) -nostdlib -T firmware/link.ld -Wl,--gc-sections,--no-warn-rwx-segments \
		$(OBJECTS) -lgcc -o $@

$(OUT)/objects/%.o: $(ROOT)/% Makefile
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

.DELETE_ON_ERROR:
-include $(OBJECTS:.o=.d)
