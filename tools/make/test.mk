# make test                          every test; -j runs several at once
# make test ONLY='beam e2e/test_solve'   those whose path contains one of the words
# make test SKIP='sweep bench'           all but those
SUITES := $(filter-out $(UNBUILDABLE),\
	$(patsubst %.c,$(BUILD)/%,$(wildcard tests/test_*.c tests/*/test_*.c)))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,tests/main.c $(wildcard tests/support*.c))
SCRIPTS := $(wildcard tests/e2e/test_*.sh)

named = $(sort $(foreach test,$(2),$(foreach word,$(1),\
	$(if $(findstring $(word),$(test:$(BUILD)/%=%)),$(test)))))
chosen = $(filter-out $(call named,$(SKIP),$(1)),$(if $(ONLY),$(call named,$(ONLY),$(1)),$(1)))
TEST_LOGS := $(addsuffix .log,$(call chosen,$(SUITES) $(SCRIPTS:%.sh=$(BUILD)/%)))

.PHONY: test
test: $(TEST_LOGS)
	@sh tests/run.sh total $(TEST_LOGS)

$(BUILD)/check/libs:
	@CC='$(CC)' sh tools/find-check.sh $(@D)

$(SUITES:=.o) $(SUPPORT): $(BUILD)/%.o: %.c $(BUILD)/flags | $(BUILD)/check/libs
	$(call compile,-UNDEBUG $$(cat $(BUILD)/check/cflags))

$(SUITES): %: %.o $(SUPPORT) $(CHECKED)
	$(LINK) -o $@ $^ $(SUITE_LDFLAGS) $$(cat $(BUILD)/check/libs) -lm $(LDLIBS)

$(SUITES:=.log): %.log: % FORCE
	@sh tests/run.sh one $@ $<

# A fragment whose scripts need another program adds it as a prerequisite of e2e-programs.
.PHONY: e2e-programs
e2e-programs: $(BUILD)/samebot $(BUILD)/samebot-checked

$(SCRIPTS:%.sh=$(BUILD)/%.log): $(BUILD)/%.log: %.sh e2e-programs FORCE
	@SAMEBOT='$(abspath $(BUILD))/samebot-checked' sh tests/run.sh one $@ sh $<
