# make          build build/samebot and build/punter
# make run      play the board on standard input, printing each improvement until stopped
# make name     print the bot's name
# make test     run every test
# make clean    remove build/
# The fragments in tools/make/ add the other targets; docs/development.md lists them.

BUILD ?= build
# With no CFLAGS given, the code that spends no time is optimized less, to keep the first build short.
COLD := commands/% library/% formats/view/% base/options/% base/platform/%
COLD_CFLAGS := $(if $(CFLAGS),,-Og)
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wvla -Wformat=2 -Wundef -Wwrite-strings -Wno-psabi \
	-Wno-enum-float-conversion -Wno-pass-failed
COMPILE = $(CC) -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I. -I$(BUILD) -pthread -pipe \
	$(if $(ASSERTS),,-DNDEBUG) -fPIC -fvisibility=hidden $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

FOLDERS := base game steps search formats library commands
SOURCES := field.c $(filter-out library/examples/%,\
	$(wildcard $(FOLDERS:=/*.c) $(FOLDERS:=/*/*.c) $(FOLDERS:=/*/*/*.c)))
# The kernels have no asserts. KERNEL_CFLAGS is for them and for the other inner loops that touch only
# their own worker's memory.
KERNELS := search/anneal/band/% search/beam/kernels/% search/beam/packed/% search/beam/network/%
UNSHARED := $(KERNELS) field.c game/playout.c steps/% search/positions/tiny.c %/audit.c \
	$(addprefix search/sweep/,links.c purge.c subboard.c terms.c window.c)
OBJECTS := $(BUILD)/objects.a

MAKEFLAGS += --no-builtin-rules --no-print-directory
.PHONY: all run name clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/samebot

run:
	@exec sh tools/tether.sh ./run.sh --stream --time none

name:
	@echo samebot

clean:
	rm -rf $(BUILD)

# Each file is written as NAME.part and then renamed, so a build that is killed leaves no half of
# one. `compile` makes an object and its dependency file, with any further flags.
compile = $(if $(wildcard $(@D)),,mkdir -p $(@D) &&) \
	$(COMPILE) $(1) -MMD -MP -MT $@ -MF $(@:.o=.d).part -c -o $@.part $< && \
	mv -f $(@:.o=.d).part $(@:.o=.d) && mv -f $@.part $@

$(BUILD)/samebot: $(BUILD)/bot.o $(OBJECTS)
	$(LINK) -o $@.part $^ -lm $(LDLIBS) && mv -f $@.part $@

$(OBJECTS): $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/sources
	rm -f $@.part && $(AR) rcs $@.part $(filter %.o,$^) && mv -f $@.part $@

$(BUILD)/%.o: %.c $(BUILD)/flags
	$(call compile,$(if $(filter $(UNSHARED),$<),$(KERNEL_CFLAGS))$(if $(filter $(COLD),$<),$(COLD_CFLAGS)))

# Each of these files changes only when its text does, so other flags or a removed source rebuild.
remember = mkdir -p $(@D) && text='$(subst ','\'',$(1))' && \
	{ [ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" >$@; }

$(BUILD)/flags: FORCE
	@$(call remember,$(COMPILE) $(KERNEL_CFLAGS) $(LDFLAGS) $(LDLIBS))

$(BUILD)/sources: FORCE
	@$(call remember,$(SOURCES))

# A harness's clock is running during `make run`, which needs none of this.
ifneq ($(MAKECMDGOALS),run)
include $(sort $(wildcard tools/make/*.mk))
-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d \
	$(BUILD)/*/*/*/*/*.d)
endif
