mod admission;
mod browsing;
mod charts;
mod engine;
mod fixture;
mod reading;
