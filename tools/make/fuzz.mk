# make fuzz FUZZ_SECONDS=300     run each libFuzzer target for that long; -j runs several at once
# make fuzz-board                run one
# They need clang. What a target has learned, and any input that broke it, stay in build/fuzz/.
FUZZ_SECONDS ?= 60
FUZZ_CC ?= clang
FUZZ_BUILD = $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_SEEDS = fixtures/$(if $(filter results json,$*),tournament,formats) fixtures/cases
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

.PHONY: fuzz fuzz-programs $(FUZZ_NAMES:%=fuzz-%)
fuzz: $(FUZZ_NAMES:%=fuzz-%)

fuzz-programs:
	@$(MAKE) BUILD='$(FUZZ_BUILD)' CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)' ASSERTS=1 \
		$(FUZZ_NAMES:%=$(FUZZ_BUILD)/fuzz_%)

$(FUZZ_NAMES:%=$(BUILD)/fuzz_%): $(BUILD)/%: $(BUILD)/tests/fuzz/%.o $(OBJECTS)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lm $(LDLIBS)

$(FUZZ_NAMES:%=fuzz-%): fuzz-%: fuzz-programs
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	@$(FUZZ_BUILD)/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=10 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(FUZZ_BUILD)/$*- \
		$(FUZZ_BUILD)/corpus/$* $(FUZZ_SEEDS) >$(FUZZ_BUILD)/$*.log 2>&1 || \
		{ tail -n 60 $(FUZZ_BUILD)/$*.log; exit 1; }
	@echo "ok      fuzz $*: $$(tail -n 1 $(FUZZ_BUILD)/$*.log)"
