# The man page and bash completion. The program prints both from its own option tables.
$(BUILD)/samebot.1: $(BUILD)/samebot
	$< help --man >$@

$(BUILD)/samebot.bash: $(BUILD)/samebot
	$< help --completion >$@
