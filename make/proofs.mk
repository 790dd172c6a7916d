# make kill-test   kill the program KILLS times while it plays; `make test` does 20
# make fixtures    write the schemas afresh, and the missing campaigns: see tests/fixtures/README.md
# make fuzz        run each fuzzer for FUZZ_SECONDS; `make fuzz-NAME` runs one. Needs clang
# make bench       measure the goals of docs/performance.md, in a WINDOW; BENCH picks a part. Needs the tools

KILLS = 1000
FUZZ_SECONDS = 300
WINDOW = 120x40
FUZZERS = $(notdir $(wildcard tests/fuzz/corpus/*))
FUZZ_BUILD = $(BUILD)/fuzz
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: kill-test fixtures fuzz fuzzers $(FUZZERS:%=fuzz-%) bench

kill-test: $(BUILD)/tests/durability/kill_test $(BUILD)/dread
	DREAD_KILLS=$(KILLS) $(TEST_ENVIRONMENT) $<

fixtures: $(BUILD)/tests/durability/format_test $(BUILD)/dread
	@rm -rf tests/fixtures/schema
	@mkdir -p tests/fixtures/schema
	DREAD_REWRITE=1 $(TEST_ENVIRONMENT) $<

$(BUILD)/fuzzer: $(call objects,tests/fuzz/main.c tests/fuzz/targets.c ui/web/route.c) $(BUILD)/libdread.a
	@$(LINK) -fsanitize=fuzzer

fuzzers: | $(DEPS)
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(FUZZ_FLAGS)' $(FUZZ_BUILD)/fuzzer

fuzz: $(FUZZERS:%=fuzz-%)

# What a fuzzer finds is written into its corpus in tests/, where `make test` replays it. Interned texts
# are never freed, so the limit on memory is for single allocations.
$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	@DREAD_FUZZ=$* G_SLICE=always-malloc G_DEBUG=fatal-criticals $(FUZZ_BUILD)/fuzzer \
		-max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=60 -rss_limit_mb=0 -malloc_limit_mb=512 \
		-artifact_prefix=tests/fuzz/corpus/$*/ $(FUZZ_BUILD)/corpus/$* tests/fuzz/corpus/$* \
		>$(FUZZ_BUILD)/$*.log 2>&1 || { tail -n 60 $(FUZZ_BUILD)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(FUZZ_BUILD)/$*.log)"

$(BUILD)/tests/bench/bench: $(call objects,$(filter-out %_test.c,$(wildcard tests/bench/*.c))) $(BUILD)/libdread.a
	@$(LINK)

bench: $(BUILD)/tests/bench/bench $(BUILD)/dread
	@$< $(abspath $(BUILD)/dread) $(abspath $(BUILD)) $(subst x, ,$(WINDOW)) $(BENCH)
