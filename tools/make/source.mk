# Gives the program a checksum of its own source, which results files record. It is the same on every
# machine and with any compiler.
CHECKSUMMED := $(sort bot.c field.h $(SOURCES) \
	$(wildcard $(FOLDERS:=/*.h) $(FOLDERS:=/*/*.h) $(FOLDERS:=/*/*/*.h)))

$(OBJECTS): $(BUILD)/own_source.o

$(BUILD)/own_source.c: $(CHECKSUMMED) $(BUILD)/sources
	@sum=$$(cat $(CHECKSUMMED) | cksum) && \
	  printf 'const char programs_own_source[] = "%s %08x";\n' '$(VERSION)' "$${sum%%[!0-9]*}" >$@.part
	@mv -f $@.part $@

$(BUILD)/own_source.o: $(BUILD)/own_source.c
	$(call compile)
