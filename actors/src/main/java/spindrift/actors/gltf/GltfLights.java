package spindrift.actors.gltf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.actors.gltf.ExtensionsJson.LightJson;
import spindrift.actors.gltf.ExtensionsJson.LightsJson;
import spindrift.actors.gltf.ExtensionsJson.SpotJson;
import spindrift.actors.model.Joint;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The point and spot lights of a file's scene, from KHR_lights_punctual. */
final class GltfLights {
    /** The intensity of a light of power 1, which is a street lamp. */
    private static final double STREET_LAMP_CANDELA = 1000;

    /** A street lamp's range. A light with no range of its own reaches as far as it gives the same illuminance. */
    private static final double STREET_LAMP_RANGE_M = 40;

    private static final double MAX_RANGE_M = 2000;
    private static final double MAX_POWER = 100_000;
    private static final int MAX_LIGHTS = 256;

    /** The radius of a light, which glTF does not give, as a fraction of its range and at most. */
    private static final double RADIUS_PER_RANGE = 0.005;

    private static final double MAX_RADIUS_M = 0.15;

    private static final SpotJson DEFAULT_SPOT = new SpotJson(0, Optional.empty());
    private static final float DEFAULT_OUTER_CONE = (float) (Math.PI / 4);

    /** A light on a node, in the file's units. A spot light's cone points along the node's -z. */
    private record NodeLight(int node, Rgb colour, double power, double rangeM, Optional<LocalLight.Spot> cone) {}

    private final Skeleton skeleton;
    private final List<NodeLight> lights = new ArrayList<>();

    GltfLights(GltfSource source, Skeleton skeleton, List<Integer> sceneNodes) {
        this.skeleton = skeleton;
        List<LightJson> declared = source.gltf
                .extensions()
                .flatMap(ExtensionsJson::lights)
                .map(LightsJson::lights)
                .orElse(List.of());
        for (int node : sceneNodes) {
            source.gltf
                    .nodes()
                    .get(node)
                    .extensions()
                    .flatMap(ExtensionsJson::lights)
                    .flatMap(LightsJson::light)
                    .ifPresent(number -> add(node, GltfJson.item(declared, number, "light"), source.unused));
        }
    }

    private void add(int node, LightJson json, UnusedParts unused) {
        String type = json.type().orElse("untyped");
        if (!type.equals("point") && !type.equals("spot")) {
            unused.add(type + " lights");
            return;
        }
        if (lights.size() == MAX_LIGHTS) {
            unused.add("lights past the first " + MAX_LIGHTS);
            return;
        }
        double[] colour = unused.colour("light's color", json.color(), 1);
        double power = unused.clamped("intensity", json.intensity().orElse(1f), Float.MAX_VALUE) / STREET_LAMP_CANDELA;
        double rangeM = json.range()
                .filter(range -> range > 0)
                .map(Float::doubleValue)
                .orElse(STREET_LAMP_RANGE_M * Math.sqrt(power));
        Optional<LocalLight.Spot> cone = Optional.of(json.spot().orElse(DEFAULT_SPOT))
                .filter(spot -> type.equals("spot"))
                .map(spot -> coneOf(spot, unused));
        if (power > 0 && cone.filter(spot -> spot.outerDeg() == 0).isEmpty()) {
            lights.add(new NodeLight(node, new Rgb(colour[0], colour[1], colour[2]), power, rangeM, cone));
        }
    }

    private static LocalLight.Spot coneOf(SpotJson json, UnusedParts unused) {
        double outer = unused.clamped("outerConeAngle", json.outerConeAngle().orElse(DEFAULT_OUTER_CONE), Math.PI / 2);
        double inner = unused.clamped("innerConeAngle", json.innerConeAngle(), outer);
        return new LocalLight.Spot(new Vec3(0, 0, -1), Math.toDegrees(inner), Math.toDegrees(outer));
    }

    boolean isEmpty() {
        return lights.isEmpty();
    }

    /**
     * Returns the lights in the world.
     *
     * @param file the transform from the file's axes to the world's. Its scale scales the lights' ranges and its square
     *     their power, so that the model is lit alike at any size. The scale of a node changes neither, as glTF says
     */
    List<LocalLight> placed(Joint file, Skeleton.Animated animated) {
        double scale = file.x().length();
        List<LocalLight> placed = new ArrayList<>();
        for (NodeLight light : lights) {
            Joint joint = file.after(skeleton.placed(light.node, animated));
            // Exporters switch a light off by scaling its node to nothing.
            if (joint.z().length() > 0) {
                double rangeM = Math.min(light.rangeM * scale, MAX_RANGE_M);
                Rgb power = light.colour.times(Math.min(light.power * scale * scale, MAX_POWER));
                LocalLight point = LocalLight.point(
                        joint.originM(), power, rangeM, Math.min(RADIUS_PER_RANGE * rangeM, MAX_RADIUS_M * scale));
                placed.add(light.cone
                        .map(cone -> point.withSpot(new LocalLight.Spot(
                                joint.transformDirection(cone.direction()).normalized(),
                                cone.innerDeg(),
                                cone.outerDeg())))
                        .orElse(point));
            }
        }
        return placed;
    }
}
