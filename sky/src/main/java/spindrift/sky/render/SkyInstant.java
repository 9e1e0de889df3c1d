package spindrift.sky.render;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec3;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.NightLighting;
import spindrift.sky.atmosphere.Atmosphere;
import spindrift.sky.atmosphere.NightFill;
import spindrift.sky.atmosphere.NightKey;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.BakedLightDirection;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.state.SkyState;
import spindrift.sky.weather.WeatherMap;

/** The daylight and weather around an eye at one instant. It is quick to make, since it holds no clouds or tables. */
record SkyInstant(long seed, double skyS, SkyState sky, Vec3 eyeM, SkyLighting daylight) {

    /** The rain's slant per unit of wind. Drops fall at about 9 m/s, and low wind is slower than the wind aloft. */
    private static final double SLANT_PER_MPS = 0.02;

    private static final double MOON_THROUGH_CLOUD = 0.65;

    static SkyInstant of(Atmosphere air, long seed, double skyS, SkyState sky, Vec3 eyeM) {
        return new SkyInstant(seed, skyS, sky, eyeM, SkyLighting.of(air, sky.sunAndMoon(), sky.weather(), eyeM));
    }

    /** Returns the rain curtains and fog. They are valid until the fog map's next update. */
    Volumetrics volumetrics(FogMap fog) {
        WeatherMap weather = sky.weather();
        return new Volumetrics(
                StormMap.of(weather, eyeM.flat()),
                fog.update(weather.fog(), eyeM.flat(), skyS),
                weather.fog().strength() > 0,
                weather.calm().windMps().times(SLANT_PER_MPS),
                skyS);
    }

    CloudField cloudField() {
        return CloudField.of(seed, skyS, sky.weather(), sky.windRunM());
    }

    /** Returns the placement of the cloud shadow map. */
    Tiling shadowTiling() {
        return CloudShadows.tiling(eyeM.flat(), sky.windRunM());
    }

    /** Returns the light of the bolts, scaled by {@code level}. */
    Flashes flashes(FlashLevel level) {
        List<Flashes.Flash> lights = sky.bolts().stream()
                .map(bolt -> new Flashes.Flash(
                        bolt.topM(),
                        bolt.groundPointM().atHeight(0),
                        bolt.glowCentreM(),
                        level.light() * bolt.strength()))
                .toList();
        return new Flashes(lights, eyeM, level.limits());
    }

    Lighting lighting(SkyMaps maps, CloudLight cloudLight, Haze haze, Flashes flashes) {
        return new Lighting(
                daylight.seaKey().direction(),
                daylight.seaKey().irradiance(),
                cloudLight.diffusedSunlight(),
                cloudLight.ambient(),
                night(),
                haze,
                flashes,
                maps.environment.texture(),
                maps.shadows.texture(),
                shadowTiling(),
                sky.weather().at(eyeM.flat()).rain() * Scalars.smoothstep(1100, 600, eyeM.y()),
                sky.weather().fog().densityAt(eyeM),
                BakedLightDirection.shadowDirectionsAround(daylight.seaKey().direction()),
                Optional.empty());
    }

    private NightLighting night() {
        NightKey key = daylight.nightKey();
        NightFill fill = NightFill.of(daylight);
        double glintGain = daylight.isSunUp() ? 1 : key.glintGain();
        double clear = (1 - daylight.overcast()) * (1 - daylight.storminess());
        double leastVisibility = daylight.isSunUp()
                ? 0
                : MOON_THROUGH_CLOUD * clear * daylight.seaKey().weight();
        return new NightLighting(
                daylight.darkness(),
                daylight.seaKey().weight(),
                glintGain,
                leastVisibility,
                fill.direction(),
                fill.radiance(),
                fill.side());
    }

    CloudLight cloudLight(SkyTable.Means ground, Vec3 slotShares) {
        return new CloudLight(seed, skyS, sky, daylight, ground, eyeM.flat(), slotShares);
    }

    Rgb sunlightAtEye() {
        return daylight.sun().lightAt(daylight.air(), Math.max(eyeM.y(), 0));
    }
}
