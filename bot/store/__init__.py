"""The database: engine, models and named queries."""
