package judge_driver;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines the answer's classes anew, so that their static fields start again. */
final class FreshClasses extends ClassLoader {
    private static final String ANSWER_PACKAGE = "judged_answer.";
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(ANSWER_PACKAGE)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (!FILES.containsKey(name)) {
            FILES.put(name, read(name));
        }
        byte[] bytes = FILES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] read(String name) throws ClassNotFoundException {
        try (InputStream file = getSystemResourceAsStream(name.replace('.', '/').concat(".class"))) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            return file.readAllBytes();
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }
}
