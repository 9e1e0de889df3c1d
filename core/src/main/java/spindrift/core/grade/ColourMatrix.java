package spindrift.core.grade;

import spindrift.core.math.Rgb;

/** A 3×3 colour matrix. Each component is the row for one output channel. */
public record ColourMatrix(Rgb red, Rgb green, Rgb blue) {
    public Rgb apply(Rgb colour) {
        return new Rgb(dot(red, colour), dot(green, colour), dot(blue, colour));
    }

    ColourMatrix after(ColourMatrix first) {
        ColourMatrix columns = first.transposed();
        return new ColourMatrix(columns.apply(red), columns.apply(green), columns.apply(blue));
    }

    /** Returns this matrix with a gain on each output channel. */
    ColourMatrix scaled(Rgb gains) {
        return new ColourMatrix(red.times(gains.r()), green.times(gains.g()), blue.times(gains.b()));
    }

    ColourMatrix inverse() {
        return new ColourMatrix(cross(green, blue), cross(blue, red), cross(red, green))
                .transposed()
                .scaled(Rgb.WHITE.times(1 / dot(red, cross(green, blue))));
    }

    private ColourMatrix transposed() {
        return new ColourMatrix(
                new Rgb(red.r(), green.r(), blue.r()),
                new Rgb(red.g(), green.g(), blue.g()),
                new Rgb(red.b(), green.b(), blue.b()));
    }

    private static double dot(Rgb a, Rgb b) {
        return a.r() * b.r() + a.g() * b.g() + a.b() * b.b();
    }

    private static Rgb cross(Rgb a, Rgb b) {
        return new Rgb(a.g() * b.b() - a.b() * b.g(), a.b() * b.r() - a.r() * b.b(), a.r() * b.g() - a.g() * b.r());
    }
}
