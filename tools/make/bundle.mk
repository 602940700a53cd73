# make bundle   the search and the turn protocol as one C file, build/samebot-bundle.c
BUNDLE_LIMIT := 100000
BUNDLE_SOURCES := base/clock.c base/error.c $(addprefix base/platform/,cgroup.c heap.c limits.c memory.c time.c) \
	field.c $(addprefix game/,game.c greedy.c playout.c rules.c) \
	search/simd/cpu.c $(addprefix search/anneal/band/,band.c low_bmi2.c low_portable.c) \
	$(addprefix search/,answer.c best.c threads.c  memory.c offer.c solver.c) \
	search/tile.c search/traits.c search/worker.c \
	$(filter-out %/openers.c,$(wildcard search/anneal/*.c)) search/plan.c \
	$(filter-out %/turns.c,$(wildcard commands/turns/*.c)) tools/bundle/main.c

.PHONY: bundle
bundle: $(BUILD)/samebot-bundle.c
	@echo "$<: $$(wc -c <$<) characters"

$(BUILD)/samebot-bundle.c: FORCE
	@mkdir -p $(@D)/bundle
	LC_ALL=C awk -f tools/bundle/flatten.awk $(BUNDLE_SOURCES) >$(@D)/bundle/flat.c
	cd $(@D)/bundle && $(CC) -pthread -w -E -dD flat.c >flat.i && LC_ALL=C \
		awk -v flat=flat.c -f '$(CURDIR)/tools/bundle/squeeze.awk' flat.i >squeezed.c
	@size=$$(wc -c <$(@D)/bundle/squeezed.c) && [ $$size -lt $(BUNDLE_LIMIT) ] || \
		{ echo "the bundle has $$size characters; the limit is $(BUNDLE_LIMIT)" >&2 && exit 1; }
	cp $(@D)/bundle/squeezed.c $@
