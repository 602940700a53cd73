BUILD ?= build
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wvla -Wformat=2 -Wundef -Wwrite-strings
COMPILE = $(CC) -std=c11 -D_XOPEN_SOURCE=700 -I. -I$(BUILD) -pthread $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

FOLDERS := base game kernels steps search formats views tournament commands
SOURCES := field.c $(wildcard $(FOLDERS:=/*.c) $(FOLDERS:=/*/*.c))
LIBRARY := $(BUILD)/libsamebot.a
SUITES := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/test_*.c tests/*/test_*.c))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,tests/main.c $(wildcard tests/support*.c))

.PHONY: all test clean
.SECONDARY:
all: $(BUILD)/samebot

$(BUILD)/samebot: $(BUILD)/bot.o $(LIBRARY)
	$(LINK) -o $@ $^ -lm

$(LIBRARY): $(SOURCES:%.c=$(BUILD)/%.o)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(SUITES): %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) -o $@ $^ $$(pkg-config --libs check) -lm

test: all $(SUITES)
	@for suite in $(SUITES); do $$suite || exit 1; done

clean:
	rm -rf $(BUILD)

include $(wildcard mk/*.mk)

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
