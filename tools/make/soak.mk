# make soak [COUNT=1000] [SEED=1] [FIRST=0]   random runs through run.sh against an outside clock
# make soak-threads                            the same under the thread sanitizer, untimed
.PHONY: soak soak-threads

$(BUILD)/soak: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/soak/*.c)) $(OBJECTS)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

# The first call lets run.sh do any building before the clock starts.
soak: all $(BUILD)/soak $(BUILD)/samebot-checked
	@./run.sh --version
	@$(BUILD)/soak ./run.sh $(BUILD)/samebot-checked \
		$(or $(COUNT),1000) $(or $(SEED),1) $(or $(FIRST),0)

soak-threads: $(BUILD)/soak
	@$(MAKE) BUILD=$(BUILD)/threads ASSERTS=1 CFLAGS='-O1 -g1 -fsanitize=thread' \
		KERNEL_CFLAGS='-O2 -fno-sanitize=thread' all
	@SOAK_SANITIZED=1 TSAN_OPTIONS='halt_on_error=1 report_thread_leaks=0 atexit_sleep_ms=0' \
		$(BUILD)/soak $(BUILD)/threads/samebot $(BUILD)/threads/samebot \
		$(or $(COUNT),1000) $(or $(SEED),1) $(or $(FIRST),0)
