//! String literals and in-place IL edits in .NET assemblies.
