package sps.example;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

class MapStore implements Store {
    final Map<String, String> texts = new ConcurrentHashMap<>();

    @Override
    public String read(String key) {
        return texts.getOrDefault(key, "");
    }

    @Override
    public boolean replace(String key, String read, String text) {
        if (read.isEmpty()) {
            return texts.putIfAbsent(key, text) == null;
        }
        return text.isEmpty() ? texts.remove(key, read) : texts.replace(key, read, text);
    }

    @Override
    public Set<String> keys() {
        return Set.copyOf(texts.keySet());
    }
}
