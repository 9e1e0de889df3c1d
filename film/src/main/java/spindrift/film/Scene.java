package spindrift.film;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a shot films. Each kind of scene is a record of plain data, which one {@link FrameSourceType} can render. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public interface Scene {
    String name();
}
