# make build/punter   the Lambda Punter bot, which `make` builds too
PUNTER_SOURCES := $(filter-out punter/main.c,$(wildcard punter/*.c punter/*/*.c))
PUNTER_OBJECTS := $(PUNTER_SOURCES:%.c=$(BUILD)/punter-objects/%.o)

all e2e-programs: $(BUILD)/punter

# The program's own name is taken, so its objects lie in a folder of another.
$(BUILD)/punter-objects/%.o: %.c $(BUILD)/flags
	$(call compile,)

$(BUILD)/punter: $(BUILD)/punter-objects/punter/main.o $(PUNTER_OBJECTS) $(OBJECTS)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

PUNTER_SUITES := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/punter/test_*.c))
$(PUNTER_SUITES): $(PUNTER_OBJECTS)
$(PUNTER_SUITES): SUITE_LDFLAGS := $(OBJECTS)
