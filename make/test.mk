# Each tests/KIND/NAME_test.c is a cmocka program, linked with everything in tests/support/.
# `make check-KIND/NAME` runs one of them.

TESTS = $(patsubst tests/%_test.c,%,$(wildcard tests/*/*_test.c))
SUPPORT = $(call objects,$(wildcard tests/support/*.c))

.PHONY: test
test: $(addprefix check-,$(TESTS))

$(addprefix check-,$(TESTS)): check-%: $(BUILD)/tests/%_test $(BUILD)/dread
	DREAD=$(abspath $(BUILD)/dread) $<

$(BUILD)/tests/support.a: $(SUPPORT)
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(BUILD)/tests/support.a $(BUILD)/libdread.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CORE_LIBS) -lcmocka -lm
