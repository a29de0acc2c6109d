mod admission;
mod browsing;
mod charts;
mod counts;
mod engine;
mod fixture;
mod reading;
