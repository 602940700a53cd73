# Embeds each .html, .css and .js file of the page/ folders as a
# string: formats/view/page/viewer.js becomes `const char formats_view_page_viewer_js[]`. Only od and sed run,
# so it works when cross-compiling too.
EMBEDDED := $(wildcard $(foreach type,html css js,formats/view/page/*.$(type) commands/tournament/report/page/*.$(type) punter/page/*.$(type)))
EMBEDDED_OBJECTS := $(EMBEDDED:%=$(BUILD)/embed/%.o)
embedded_name = $(subst -,_,$(subst .,_,$(subst /,_,$(1))))

$(OBJECTS): $(EMBEDDED_OBJECTS)

$(EMBEDDED_OBJECTS:.o=.c): $(BUILD)/embed/%.c: % tools/make/embed.mk
	@mkdir -p $(@D)
	{ echo 'const char $(call embedded_name,$<)[] = {' && \
	  od -An -v -to1 $< | sed "s/[0-7][0-7]*/'\\\\&',/g" && echo '0};'; } >$@.part
	mv $@.part $@

$(EMBEDDED_OBJECTS): %.o: %.c
	$(call compile)
