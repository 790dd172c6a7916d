# make install, make uninstall    under $(DESTDIR)$(PREFIX); campaigns are never touched
# make dist                       the source package
# make check-install              install from that package, and play with the sources gone

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

PACKAGE = dread-$(VERSION)
DISTRIBUTED = $(wildcard Makefile *.md LICENSE* .ci .clang-format .clang-tidy .gitattributes \
	.gitignore campaigns/*.txt campaigns/*.md data docs make packaging scripts src tests ui)

.PHONY: install uninstall dist check-install

$(BUILD)/dread.1 $(BUILD)/dread.bash: $(BUILD)/%: packaging/% Makefile src/systems/systems.c
	@mkdir -p $(@D)
	@sed -e 's/@VERSION@/$(VERSION)/' -e 's/@SYSTEMS@/$(SYSTEMS)/' $< >$@

install: $(BUILD)/dread $(BUILD)/dread.1 $(BUILD)/dread.bash
	umask 022 && mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(COMPLETIONDIR)"
	install -m 755 $(BUILD)/dread "$(DESTDIR)$(BINDIR)/dread"
	install -m 644 $(BUILD)/dread.1 "$(DESTDIR)$(MANDIR)/man1/dread.1"
	install -m 644 $(BUILD)/dread.bash "$(DESTDIR)$(COMPLETIONDIR)/dread"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/dread" "$(DESTDIR)$(MANDIR)/man1/dread.1" "$(DESTDIR)$(COMPLETIONDIR)/dread"

dist:
	@rm -rf $(BUILD)/$(PACKAGE)
	@mkdir -p $(BUILD)/$(PACKAGE)
	@tar -cf - $(DISTRIBUTED) | tar -xf - -C $(BUILD)/$(PACKAGE)
	@tar -czf $(BUILD)/$(PACKAGE).tar.gz -C $(BUILD) $(PACKAGE)
	@rm -rf $(BUILD)/$(PACKAGE)
	@echo $(BUILD)/$(PACKAGE).tar.gz

check-install: dist | $(DEPS)
	@tests/install/from-package.sh $(BUILD)/$(PACKAGE).tar.gz $(SYSTEMS)
