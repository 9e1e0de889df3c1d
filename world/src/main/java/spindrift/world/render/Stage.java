package spindrift.world.render;

import spindrift.engine.frame.RenderSettings;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.post.Developer;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;
import spindrift.engine.time.Clocks;
import spindrift.ocean.render.SeaRenderer;
import spindrift.sky.render.Sky;
import spindrift.sky.render.SkyRenderer;
import spindrift.world.state.Sample;

/** One sample's sea and sky, ready to be filmed. */
record Stage(Sample sample, SeaRenderer.Instant sea, SkyRenderer.Instant sky, boolean showsBolts) {
    static Stage set(Sample sample, SeaRenderer sea, SkyRenderer sky) {
        Clocks clocks = sample.clocks();
        Sky above = new Sky(
                sample.seed(), sample.locationM(), clocks.skyS(), sample.weather(), sample.windRunM(), sample.bolts());
        Vec3 eyeM = sample.camera().position().plus(sample.locationM().atHeight(0));
        return new Stage(
                sample, sea.simulate(sample.seed(), sample.sea(), clocks.actionS()), sky.prepare(above, eyeM), true);
    }

    /** The same, with the bolts' light but not the bolts. */
    Stage withoutBolts() {
        return new Stage(sample, sea, sky, false);
    }

    /**
     * The passes of a picture, in order. {@code flash} scales the bolts' light, and {@code shaded} is run each time that
     * the canvas holds one of its settings' samples.
     */
    void film(Canvas canvas, double flash, Runnable shaded) {
        RenderSettings settings = canvas.settings();
        SceneBuffers buffers = canvas.buffers();
        Lighting lighting = sky.light(flash);
        sky.paintClouds(view(settings, Vec2.ZERO), settings.quality(), lighting, canvas.clouds());
        for (int i = 0; i < settings.samples(); i++) {
            View view = view(settings, Developer.jitterPx(i, settings.samples()));
            buffers.clear();
            sea.drawSurface(view, settings.quality(), buffers);
            sea.shade(view, settings.samples(), lighting, buffers);
            sky.drawBehind(view, canvas.clouds(), buffers);
            if (showsBolts) {
                sky.drawBolts(view, buffers);
            }
            sea.drawSpray(view, lighting, buffers);
            sky.drawInFront(canvas.clouds(), buffers);
            shaded.run();
        }
    }

    private View view(RenderSettings settings, Vec2 jitterPx) {
        return new CameraView(sample.locationM(), sample.camera(), settings.size(), jitterPx);
    }
}
