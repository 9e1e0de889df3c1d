package spindrift.core.cache;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers the latest few answers of a slow function, for any thread. */
public final class Recent<K, V> {
    private final Map<K, V> answers = new LinkedHashMap<>(2, 1, true);
    private final int most;
    private final Function<K, V> function;

    public Recent(int most, Function<K, V> function) {
        this.most = most;
        this.function = function;
    }

    /** The function runs unlocked, since it may use every core itself. Two threads may both run it. */
    public V get(K key) {
        synchronized (this) {
            V known = answers.get(key);
            if (known != null) {
                return known;
            }
        }
        V answer = function.apply(key);
        synchronized (this) {
            answers.put(key, answer);
            if (answers.size() > most) {
                answers.remove(answers.keySet().iterator().next());
            }
        }
        return answer;
    }
}
