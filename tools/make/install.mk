# make install     copy the program, its man page and its bash completion under DESTDIR and PREFIX
# make uninstall   remove those three files
# make dist        pack the sources as build/samebot-VERSION.tar.gz
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
INSTALL ?= install

RELEASE = samebot-$(shell sed -n 's/^.define SAMEBOT_VERSION "\(.*\)"/\1/p' commands/command.h)

# The shell does not expand the tilde of PREFIX=~/.local unless it is bash.
destination = "$(DESTDIR)$(if $(filter ~/%,$(firstword $(1))),$(HOME)$(1:~%=%),$(1))"

.PHONY: install uninstall dist
install: $(BUILD)/samebot $(BUILD)/samebot.1 $(BUILD)/samebot.bash
	umask 022 && mkdir -p $(call destination,$(BINDIR)) $(call destination,$(MANDIR)/man1) \
		$(call destination,$(COMPLETIONDIR))
	$(INSTALL) -m 755 $(BUILD)/samebot $(call destination,$(BINDIR)/samebot)
	$(INSTALL) -m 644 $(BUILD)/samebot.1 $(call destination,$(MANDIR)/man1/samebot.1)
	$(INSTALL) -m 644 $(BUILD)/samebot.bash $(call destination,$(COMPLETIONDIR)/samebot)

uninstall:
	rm -f $(call destination,$(BINDIR)/samebot) $(call destination,$(MANDIR)/man1/samebot.1) \
		$(call destination,$(COMPLETIONDIR)/samebot)

dist:
	sh tools/dist.sh $(BUILD) $(RELEASE)
