package spindrift.core.grade;

import spindrift.core.digest.HashTag;

/** A look-up table, and the strength at which it is applied. */
@HashTag("LutLayer")
public record LutLayer(Lut lut, double strength) implements GradeLayer<LutLayer> {
    @Override
    public LutLayer withStrength(double changed) {
        return new LutLayer(lut, changed);
    }
}
