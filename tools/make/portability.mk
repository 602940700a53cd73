# make portability   other compilers, C libraries and CPUs
.PHONY: portability
portability: all
	@MAKE='$(MAKE)' sh tools/portability.sh $(BUILD)

# make cross   compiles and links for macOS and FreeBSD; needs zig, or its path in ZIG
CROSS_TARGETS := aarch64-macos x86_64-macos x86_64-freebsd
ZIG ?= zig
.PHONY: cross $(CROSS_TARGETS:%=cross-%)
cross: $(CROSS_TARGETS:%=cross-%)

$(CROSS_TARGETS:%=cross-%): cross-%:
	@$(MAKE) BUILD='$(BUILD)/$*' CC='$(ZIG) cc -target $*' AR='$(ZIG) ar' \
		CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' SYSTEM=$(if $(findstring macos,$*),Darwin) \
		all shared-library
	@echo 'ok      $* compiles and links'
