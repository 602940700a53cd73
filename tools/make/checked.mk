# make build/samebot-checked   the bot with its asserts on, as the tests and the soak run it
# make ASSERTS=1               turns them on in every file of a build
# Linked before the archive, these objects take the place of its own.
CHECKED_SOURCES := $(filter-out $(KERNELS) search/beam/weights/%,$(filter field.c game/% search/%,$(SOURCES)))
CHECKED := $(if $(ASSERTS),,$(CHECKED_SOURCES:%.c=$(BUILD)/checked/%.o)) $(OBJECTS)

$(BUILD)/checked/%.o: %.c $(BUILD)/flags
	$(call compile,-UNDEBUG)

$(BUILD)/samebot-checked: $(BUILD)/bot.o $(CHECKED)
	$(LINK) -o $@ $^ -lm $(LDLIBS)
