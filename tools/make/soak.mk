# make soak [COUNT=1000] [SEED=1] [FIRST=0]   random runs through run.sh against an outside clock
# make portability                            other compilers, C libraries and CPUs
.PHONY: soak portability

$(BUILD)/soak: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/soak/*.c)) $(LIBRARY)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

# The first call lets run.sh do any building before the clock starts.
soak: all $(BUILD)/soak $(BUILD)/samebot-checked
	@./run.sh --version
	@$(BUILD)/soak ./run.sh $(BUILD)/samebot-checked \
		$(or $(COUNT),1000) $(or $(SEED),1) $(or $(FIRST),0)

portability: all
	@MAKE='$(MAKE)' sh tools/portability.sh $(BUILD)
