# `make tune` fits the evaluation on generated boards and rewrites search/beam/weights/.
# `make build/spsa` builds the tuner for the parameters and for the sweep: see docs/development.md.
TUNE_MODELS ?= standard contest blocks moves
TUNE_MILLIONS ?= 20
TUNE_CFLAGS ?= -O3 -march=native -ffast-math

$(BUILD)/tune: $(wildcard tools/tune/*.[ch]) $(OBJECTS)
	$(COMPILE) $(TUNE_CFLAGS) $(LDFLAGS) -o $@ $(filter %.c %.a,$^) -lm

.PHONY: tune
tune: $(BUILD)/tune
	for model in $(TUNE_MODELS); do \
		$(BUILD)/tune $$model search/beam/weights/$$model.c $(TUNE_MILLIONS) || exit 1; \
	done

$(BUILD)/spsa: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/spsa/*.c)) $(OBJECTS)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
