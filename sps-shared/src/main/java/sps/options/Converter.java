package sps.options;

import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;

/**
 * How an option's value is read. It is not a lambda, because Java will not save the classes of picocli, which are of an
 * older kind, if a lambda names them.
 */
public record Converter<T>(Function<String, T> reader) implements ITypeConverter<T> {
    @Override
    public T convert(String typed) {
        return reader.apply(typed);
    }
}
