# make bundle   the search and the turn protocol as one C file, build/samebot-bundle.c
# make bundle BUNDLE_KERNEL=portable   the same for a judge whose CPU has no AVX2
BUNDLE_KERNEL ?= $(if $(filter x86_64 amd64,$(shell uname -m)),avx2,portable)
BUNDLE_LIMIT := 100000
BUNDLE_SOURCES := base/clock.c base/error.c base/margin.c \
	$(addprefix base/platform/,cgroup.c heap.c limits.c memory.c system.c time.c) \
	field.c $(addprefix game/,game.c greedy.c playout.c rules.c) \
	$(addprefix search/,answer.c best.c memory.c offer.c plan.c solver.c threads.c worker.c) \
	$(filter-out %/starter.c %/audit.c,$(wildcard search/anneal/*.c)) \
	$(filter-out %/turns.c,$(wildcard commands/turns/*.c)) $(wildcard tools/bundle/*.c)
BUNDLE_OMITTED = search/anneal/audit.h search/simd/avx2.h search/simd/vec_neon.inc.h \
	$(BUNDLE_OMITTED_$(BUNDLE_KERNEL))
bundle_parts = $(addsuffix _$(1).inc.h,search/simd/vec search/anneal/band/quad search/anneal/band/gravity)
BUNDLE_OMITTED_avx2 := $(call bundle_parts,portable)
BUNDLE_OMITTED_portable := $(call bundle_parts,avx2)
BUNDLE_SOURCES_avx2 := tools/bundle/avx2.h

.PHONY: bundle
bundle: $(BUILD)/samebot-bundle.c
	@echo "$<: $$(wc -c <$<) characters"

$(BUILD)/samebot-bundle.c: FORCE
	@mkdir -p $(@D)/bundle
	LC_ALL=C awk -v omitted='$(BUNDLE_OMITTED)' -f tools/bundle/flatten.awk \
		$(BUNDLE_SOURCES_$(BUNDLE_KERNEL)) $(BUNDLE_SOURCES) | \
		sed -E -f tools/bundle/parameters.sed >$(@D)/bundle/flat.c
	cd $(@D)/bundle && $(CC) -pthread -w -E -dD flat.c >flat.i && LC_ALL=C \
		awk -v flat=flat.c -f '$(CURDIR)/tools/bundle/squeeze.awk' flat.i >squeezed.c
	@size=$$(wc -c <$(@D)/bundle/squeezed.c) && [ $$size -lt $(BUNDLE_LIMIT) ] || \
		{ echo "the bundle has $$size characters; the limit is $(BUNDLE_LIMIT)" >&2 && exit 1; }
	cp $(@D)/bundle/squeezed.c $@
