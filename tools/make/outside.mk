# Checks that need more than `make test` may ask for.
# make test-browser    the replay page and the tournament report; needs Chromium
# make test-terminal   play and show; needs tmux
# make test-install    install, uninstall, dist and bundle; builds the program twice more
.PHONY: test-browser test-terminal test-install
test-browser test-terminal test-install: test-%: $(BUILD)/samebot
	@for script in tests/$*/test_*.sh; do \
		SAMEBOT='$(abspath $(BUILD))/samebot' sh $$script || exit 1; done
