package spindrift.engine.particle;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.engine.particle.texture.SpriteShape;

/** One particle's position and look at an instant. Its layer sets these in turn, and nothing changes them afterwards. */
public final class ParticleSprite {
    /** The number of floats that {@link #write} stores. Must match particles.vert. */
    public static final int FLOATS = 32;

    private final SpriteShape shape;
    private final long id;
    private final Vec3 velocityMps;
    private Vec3 atM;
    private double radiusM;
    private Vec3 axisM = Vec3.ZERO;
    private double spinTurns;
    private double opticalDepth;
    private double erosion;
    private double flow;
    private Rgb albedo = Rgb.BLACK;
    private Rgb glow = Rgb.WHITE;
    private double heat;
    private double radiance;
    private double sunTransmittance = 1;
    private double skyTransmittance = 1;
    private double localTransmittance = 1;

    ParticleSprite(SpriteShape shape, long id, Vec3 atM, Vec3 velocityMps) {
        this.shape = shape;
        this.id = id;
        this.atM = atM;
        this.velocityMps = velocityMps;
    }

    public SpriteShape shape() {
        return shape;
    }

    /** Returns a number that is the same for the same particle in every frame. */
    long id() {
        return id;
    }

    public Vec3 atM() {
        return atM;
    }

    public double radiusM() {
        return radiusM;
    }

    /** Returns the radius of a sphere that holds it. */
    public double reachM() {
        return radiusM + axisM.length();
    }

    /** Returns the optical depth through its thickest part. */
    public double opticalDepth() {
        return opticalDepth;
    }

    public boolean glows() {
        return heat > 0;
    }

    /** Returns its mean optical depth, as it shades other things. */
    public double shadowDepth() {
        return opticalDepth * shape.shadowShare() * Math.max(1 - erosion, 0);
    }

    /** Returns the fraction of sunlight that its emitter's other particles let through to it. */
    public double sunTransmittance() {
        return sunTransmittance;
    }

    Vec3 velocityMps() {
        return velocityMps;
    }

    Rgb albedo() {
        return albedo;
    }

    ParticleSprite moved(Vec3 offsetM) {
        atM = atM.plus(offsetM);
        return this;
    }

    ParticleSprite radius(double metres) {
        radiusM = metres;
        return this;
    }

    /** Points the top of its image along a vector, and lengthens it by up to that vector at each end. */
    ParticleSprite along(Vec3 halfLengthM) {
        axisM = halfLengthM;
        return this;
    }

    /** Draws it out over the distance that it travels in a time. */
    ParticleSprite streaked(double exposureS) {
        return along(velocityMps.times(exposureS / 2));
    }

    /** Turns its image, by up to this many turns either way, at random. */
    ParticleSprite spun(double turns) {
        spinTurns = turns;
        return this;
    }

    ParticleSprite density(double depth) {
        opticalDepth = depth;
        return this;
    }

    /** Removes its thinner parts, by noise. At 1, little is left. */
    ParticleSprite eroded(double amount) {
        erosion = amount;
        return this;
    }

    /** Sets the clock of the noise that distorts it. One unit changes its outline completely. */
    ParticleSprite churned(double clock) {
        flow = clock;
        return this;
    }

    ParticleSprite coloured(Rgb reflectance) {
        albedo = reflectance;
        return this;
    }

    /** Makes it emit a colour at a radiance, when its temperature is 1. Cooler parts are dimmer and more saturated. */
    ParticleSprite glowing(Rgb colour, double brightness, double temperature) {
        glow = colour;
        radiance = brightness;
        heat = temperature;
        return this;
    }

    void shade(double sun, double sky, double local) {
        localTransmittance = local;
        sunTransmittance = sun;
        skyTransmittance = sky;
    }

    /** Scales it from an emitter of size 1, and moves it to its source's world position. */
    void place(Vec3 sourceM, double size) {
        atM = sourceM.plus(atM.times(size));
        radiusM *= size;
        axisM = axisM.times(size);
    }

    /** Stores a slice of it as eight texels, relative to an eye. */
    public void write(float[] texels, int first, Vec3 eyeM, SpriteSorter.SpriteSlice slice) {
        double roll = unit(0) + spinTurns * (2 * unit(1) - 1);
        int cell = shape.firstCell() + (int) (unit(2) * shape.cells());
        Vec3 fromEyeM = atM.minus(eyeM);
        put(texels, first, fromEyeM.x(), fromEyeM.y(), fromEyeM.z(), radiusM);
        put(texels, first + 4, axisM.x(), axisM.y(), axisM.z(), roll);
        put(texels, first + 8, albedo.r(), albedo.g(), albedo.b(), opticalDepth);
        put(texels, first + 12, glow.r(), glow.g(), glow.b(), heat);
        put(texels, first + 16, cell, erosion, shape.warp(), flow);
        put(texels, first + 20, sunTransmittance, skyTransmittance, unit(3), radiance);
        put(
                texels,
                first + 24,
                shape == SpriteShape.FLAME ? 1 : 0,
                shape.translucency(),
                shape.softness(),
                localTransmittance);
        put(texels, first + 28, slice.front(), slice.back(), shape == SpriteShape.POWDER ? 1 : 0, 0);
    }

    private double unit(int index) {
        return Hash.unit(Hash.of(id, index));
    }

    private static void put(float[] texels, int first, double x, double y, double z, double w) {
        texels[first] = (float) x;
        texels[first + 1] = (float) y;
        texels[first + 2] = (float) z;
        texels[first + 3] = (float) w;
    }
}
