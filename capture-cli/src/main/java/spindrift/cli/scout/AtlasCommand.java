package spindrift.cli.scout;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.UnitFormat;
import spindrift.core.error.BadInputException;
import spindrift.core.task.Cancellation;
import spindrift.film.source.Selection;
import spindrift.studio.atlas.Atlas;
import spindrift.studio.atlas.AtlasFolder;
import spindrift.studio.atlas.MapArea;
import spindrift.studio.atlas.ScriptOverlay;
import spindrift.studio.atlas.WeatherDays;
import spindrift.studio.scout.Lengths;
import spindrift.world.source.WorldSource;

/** The {@code atlas} command, which maps a region of a seed's or a script's world. */
@Command(
        name = "atlas",
        description = "Map a region of a world as a page, pictures and JSON. It needs no device.",
        footer = {
            "  spindrift atlas --seed 7",
            "  spindrift atlas --seed 7 --near -30km,12km --radius 5km --exact -o chart",
            "  spindrift atlas film.groovy --days 7"
        })
public final class AtlasCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", arity = "0..1", description = "Map its world, islands, cameras and ships.")
    @Nullable
    Path script;

    @Option(names = "--seed", paramLabel = "N", description = "The world, with no script. Default: 1.")
    @Nullable
    Long seed;

    @Option(
            names = "--near",
            paramLabel = "X,Z",
            description = "The middle, like 12km,-4km. Default: the script's, or 0,0.")
    @Nullable
    String near;

    @Option(
            names = "--radius",
            paramLabel = "D",
            description = "Half the map's side. Default: 50km, or to fit the script.")
    @Nullable
    String radius;

    @Option(names = "--day", paramLabel = "N", description = "The first day of weather. Default: the script's, or 0.")
    @Nullable
    Long day;

    @Option(names = "--days", paramLabel = "N", description = "How many days of weather. Default: 3.")
    int days = WeatherDays.DEFAULT_DAYS;

    @Option(names = "--exact", description = "The cooked islands' own relief and rivers. Some seconds an island.")
    boolean exact;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Default: spindrift-atlas.")
    Path output = Path.of("spindrift-atlas");

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        ScriptOverlay overlay = overlay();
        MapArea area = new MapArea(
                near == null ? overlay.area().centreM() : Lengths.place(near),
                radius == null ? overlay.area().radiusM() : Lengths.metres(radius));
        WeatherDays weather = new WeatherDays(day == null ? overlay.firstDay() : day, days);
        AtlasFolder folder = new AtlasFolder(output);
        folder.prepare(options.files());
        overlay.shotsOutside(area)
                .forEach(shot ->
                        terminal.log("warning: The shot '" + shot + "' is off this map. Map it alone with --shot."));
        Atlas atlas = Atlas.build(overlay, area, weather, exact, task("Surveying islands"));
        int tiles = folder.write(atlas, task("Painting tiles"));
        String islands = UnitFormat.counted(atlas.islands().size(), "island");
        String mapped = islands + " of seed " + overlay.seed() + ", " + Lengths.km(2 * area.radiusM()) + " km across";
        String summary = String.format(Locale.ROOT, "Mapped %s, in %.1f s.", mapped, terminal.seconds());
        return succeed(
                List.of(summary + " Open " + folder.page() + " in a browser."),
                keys -> keys.put("page", folder.page().toString())
                        .put("data", folder.data().toString())
                        .put("picture", folder.image().toString())
                        .put("tiles", tiles)
                        .put("islands", atlas.islands().size())
                        .put("tracks", overlay.tracks().size())
                        .put("seconds", terminal.seconds()));
    }

    private ScriptOverlay overlay() {
        if (script == null) {
            if (options.narrowed()) {
                throw new BadInputException("--shot picks a shot of a script. Name the script, or leave it out.");
            }
            return ScriptOverlay.none(seed == null ? 1 : seed);
        }
        if (seed != null) {
            throw new BadInputException("The script sets the seed, in film { }. Give either the script or --seed.");
        }
        Selection selection = options.load(script);
        WorldSource source = WorldSource.of(selection.source());
        return ScriptOverlay.of(source, source.ownAmong(selection.shots()));
    }

    private DoubleConsumer task(String name) {
        return terminal.task(name).andThen(fraction -> Cancellation.check());
    }
}
