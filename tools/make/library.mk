# make library             build/libsamebot.a and build/libsamebot.so
# make benchmark-library   what a solve costs beside its search, and the memory after many
VERSION := $(shell sed -n 's/^.define SAMEBOT_VERSION "\(.*\)"/\1/p' library/samebot.h)
SYSTEM ?= $(shell uname)
OBJCOPY ?= objcopy
LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard library/*.c))

# The number in the soname would rise only if a program built before could break.
ifeq ($(SYSTEM),Darwin)
SHARED := libsamebot.dylib
SONAME := libsamebot.0.dylib
SHARED_FLAGS = -dynamiclib -Wl,-install_name,@rpath/$(SONAME)
LOCALIZE := : # Apple's linker has done it
else
SHARED := libsamebot.so
SONAME := libsamebot.so.0
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME)
LOCALIZE = $(OBJCOPY) --wildcard --keep-global-symbol='samebot_*'
endif

.PHONY: library shared-library benchmark-library
library: $(BUILD)/libsamebot.a shared-library
shared-library: $(BUILD)/$(SHARED)

# One object, so that the names which its parts share can be local to it.
$(BUILD)/libsamebot.a: $(LIBRARY_OBJECTS) $(OBJECTS)
	$(CC) $(filter -m% -flto%,$(CFLAGS)) -r -nostdlib -o $(@:.a=.o) $^
	$(LOCALIZE) $(@:.a=.o)
	rm -f $@ && $(AR) rcs $@ $(@:.a=.o)

$(BUILD)/$(SONAME): $(LIBRARY_OBJECTS) $(OBJECTS)
	$(filter-out -static -static-pie -pie,$(LINK)) $(SHARED_FLAGS) -o $@ $^ -lm $(LDLIBS)

$(BUILD)/$(SHARED): $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

e2e-programs: library

$(BUILD)/benchmark-library: $(BUILD)/tools/benchmark/library.o $(OBJECTS)
	$(LINK) -o $@ $^ -lm $(LDLIBS)

benchmark-library: $(BUILD)/benchmark-library
	@$<
