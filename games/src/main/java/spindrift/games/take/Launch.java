package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Optional;

/** How to start a game from its files. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Launch.WebPage.class, name = "page"),
    @JsonSubTypes.Type(value = Launch.GodotProject.class, name = "project"),
    @JsonSubTypes.Type(value = Launch.OwnCommand.class, name = "program")
})
public sealed interface Launch {
    EngineKind engine();

    /**
     * A page in a browser.
     *
     * @param address its path among the files, with any query
     * @param wholePage whether to film its HTML too, and not only its canvases
     */
    record WebPage(
            @JsonProperty("address") String address,
            @JsonProperty("wholePage") boolean wholePage,
            @JsonProperty("mappings") List<AddressMapping> mappings)
            implements Launch {
        @Override
        public EngineKind engine() {
            return EngineKind.WEB;
        }
    }

    /** Serves every address that starts with some text from the game's files or, with no path, refuses it quietly. */
    record AddressMapping(
            @JsonProperty("address") String address,
            @JsonProperty("path") Optional<String> path) {}

    /** A Godot project, perhaps with another scene or rendering method than its own. */
    record GodotProject(
            @JsonProperty("scene") Optional<String> scene,
            @JsonProperty("renderer") Optional<String> renderer) implements Launch {
        @Override
        public EngineKind engine() {
            return EngineKind.GODOT;
        }
    }

    /** A program and its arguments, run in a copy of the files. */
    record OwnCommand(@JsonProperty("words") List<String> words) implements Launch {
        @Override
        public EngineKind engine() {
            return EngineKind.COMMAND;
        }
    }
}
