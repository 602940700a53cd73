# make benchmark REFERENCE=old/samebot   scores on a grid of shapes, beside another build
# tools/benchmark/run.sh lists the variables that choose less.
.PHONY: benchmark
benchmark: all
	@sh tools/benchmark/run.sh $(BUILD)/samebot '$(REFERENCE)' $(BUILD)/benchmark
