# Links tests/faults/ and a second copy of the bot so that allocations and threads fail on demand.
FAULTS := $(BUILD)/tests/faults
FAULT_FLAGS := $(foreach name,malloc calloc realloc aligned_alloc platform_map pthread_create,\
	-Xlinker --wrap=$(name))

$(FAULTS)/test_failures: $(FAULTS)/faults.o
$(FAULTS)/test_failures: SUITE_LDFLAGS := $(FAULT_FLAGS)

# Apple's linker cannot wrap a function.
ifeq ($(shell uname),Darwin)
UNBUILDABLE := $(FAULTS)/test_failures
else
e2e-programs: $(FAULTS)/samebot
endif

$(FAULTS)/samebot: $(BUILD)/bot.o $(FAULTS)/faults.o $(CHECKED)
	$(LINK) -o $@ $^ $(FAULT_FLAGS) -lm $(LDLIBS)
